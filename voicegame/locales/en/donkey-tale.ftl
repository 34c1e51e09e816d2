# One part is told after each game. Each must make sense alone, as it is recalled the next day.

donkey-tale-part-1 = Oh! The mayor's hat has gone missing. Who could have it?
donkey-tale-part-2 = Dumpling finds a feather from the mayor's lost hat, beside the duck pond.
donkey-tale-part-3 = The ducks say that they saw the mayor's hat walking off, all by itself!
donkey-tale-part-4 = Dumpling follows tiny footprints to the bakery. Something sneezes in the flour.
donkey-tale-part-5 = Dumpling finds the mayor's hat! Under it is a floury kitten.
donkey-tale-part-6 = The mayor lets the kitten keep the hat, and names her Crumb.
donkey-tale-part-7 = The market is to have a fair, and Crumb the kitten wants to start a band.
donkey-tale-part-8 = The otter joins Crumb's band, and drums on a pumpkin. But who will sing?
donkey-tale-part-9 = The goat was going to sing at the fair, but he has eaten the song.
donkey-tale-part-10 = Crumb asks Dumpling to sing at the fair. Dumpling is shy, and hides behind a turnip.
donkey-tale-part-11 = It's the fair! Dumpling sings one great hee-haw, and everybody cheers.
donkey-tale-part-12 = Dumpling wins a ribbon for singing. The mayor buys a new hat, and the wind gets up.
donkey-tale-so-far = Last time at the market: { $part }

donkey-try-1 = You haven't met Dumpling the donkey yet. To try, say donkey.
donkey-nickname = the donkey game
