# What the bots say in any game. No line may be a command, or hint at a card.

## Robin is sunny, a little clumsy, and on everyone's side.

story-robin-says-1 = { $name } says:
story-robin-says-2 = { $name } chirps:
story-robin-hello-1 = I've brought my lucky socks!
story-robin-hello-2 = Ooh, I love this one!
story-robin-hello-3 = I've been practising on my teddy!
story-robin-hello-4 = I've had two breakfasts, specially!
story-robin-hello-5 = I've got butterflies in my tummy!
story-robin-hello-6 = My shoes are on the wrong feet!
story-robin-lead-1 = Me? In front? How did that happen?
story-robin-lead-2 = It must be the socks!
story-robin-lead-3 = Somebody tell my granny!
story-robin-lead-4 = I bet you catch me up!
story-robin-sorry-1 = I hope we're still friends.
story-robin-sorry-2 = My elbow did that!
story-robin-sorry-3 = I owe you a biscuit.
story-robin-win-1 = You kept me on my toes!
story-robin-win-2 = My socks did most of the work.
story-robin-win-3 = It's much more fun with you.
story-robin-win-4 = Let's go halves on the prize!
story-robin-win-5 = I'm so happy I've got hiccups!
story-robin-lose-1 = That was brilliant! Teach me how!
story-robin-lose-2 = I clapped so hard I fell over!
story-robin-lose-3 = I must have worn the wrong socks.
story-robin-lose-4 = I'm making you a paper crown!
story-robin-lose-5 = Wait till my teddy hears about this!
story-robin-share-1 = Sharing is my favourite kind of winning!
story-robin-share-2 = We'll need a bigger crown!

## Ziggy cannot keep still.

story-ziggy-says-1 = { $name } squeaks:
story-ziggy-says-2 = { $name } shouts:
story-ziggy-hello-1 = I've been ready since Tuesday!
story-ziggy-hello-2 = My feet have started without me!
story-ziggy-hello-3 = I'm too fizzy to sit down!
story-ziggy-lead-1 = Beep beep, Ziggy coming through!
story-ziggy-lead-2 = I'm a rocket with legs!
story-ziggy-lead-3 = Zig, zag, zoom!
story-ziggy-sorry-1 = Kaboom! Was that me?
story-ziggy-sorry-2 = My fingers got excited!
story-ziggy-win-1 = Everybody do the wiggle dance!
story-ziggy-win-2 = I'm going to bounce till bedtime!
story-ziggy-win-3 = Cartwheels for everybody!
story-ziggy-lose-1 = Is it over? I was just warming up!
story-ziggy-lose-2 = You're faster than a sneeze!
story-ziggy-lose-3 = That deserves a cartwheel!
story-ziggy-share-1 = Double wiggle dance!

## Penelope is very grand, and meant to do that.

story-penelope-says-1 = { $name } declares:
story-penelope-says-2 = { $name } says:
story-penelope-hello-1 = I have polished my tiara for this.
story-penelope-hello-2 = How lovely of you all to come.
story-penelope-hello-3 = Do mind my best gloves.
story-penelope-lead-1 = All according to plan, darlings.
story-penelope-lead-2 = The view is delightful from the front.
story-penelope-lead-3 = You may applaud, quietly.
story-penelope-sorry-1 = How frightfully rude of me.
story-penelope-sorry-2 = I shall send you flowers.
story-penelope-win-1 = You are all invited to the palace.
story-penelope-win-2 = Such worthy rivals. Cake for everyone!
story-penelope-win-3 = I just happen to have a speech.
story-penelope-lose-1 = Splendid! You may borrow my tiara.
story-penelope-lose-2 = I curtsy to the champion.
story-penelope-lose-3 = Marvellous. I shall order you a statue.
story-penelope-share-1 = There is room on my throne for us all.

## Max is slow, gentle and thinking about lunch.

story-max-says-1 = { $name } says:
story-max-says-2 = { $name } yawns:
story-max-hello-1 = I was told there'd be sandwiches.
story-max-hello-2 = I've brought a pillow, just in case.
story-max-hello-3 = I came in my slippers.
story-max-lead-1 = Where did everybody get to?
story-max-lead-2 = Slow and steady, that's me.
story-max-lead-3 = That calls for a sandwich.
story-max-sorry-1 = I was reaching for my lunch.
story-max-sorry-2 = Have half my sandwich.
story-max-win-1 = That's nice. Can we eat the prize?
story-max-win-2 = I only woke up for the end.
story-max-win-3 = Pancakes at my house, everyone.
story-max-lose-1 = You've earned my last sandwich.
story-max-lose-2 = That was worth staying awake for.
story-max-lose-3 = I'd jump for joy, but I'm comfy.
story-max-share-1 = Half a prize is less to carry.
