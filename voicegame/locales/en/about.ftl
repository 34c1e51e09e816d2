# A line or two about each thing that the game names. KEY-says is its own words, in its own voice.
# A game's own things are in GAME-about.ftl. No character may say a move.

about-robin = Robin is a pretend player, who is sunny, a bit clumsy, and on everyone's side.
about-robin-says = Hello! I like jam sandwiches and my lucky socks.
about-ziggy = Ziggy is a pretend player, who cannot keep still.
about-ziggy-says = Hi, hi, hi! I eat popcorn, because it jumps!
about-penelope = Penelope is a pretend player, who is very grand.
about-penelope-says = How do you do? I only eat cake, with a silver fork.
about-max = Max is a pretend player, who is slow, gentle and always hungry.
about-max-says = Oh, hello. Is it lunch yet?
about-numbers = A number tells you how many or how far. For fewer of them, say brief detail.
about-head-start = A head start lets one player begin a little way ahead. Say give me a head start.
about-series = A best of three is a few games in a row. The first to win two of them is the champion.
about-lead = When players are level, or neck and neck, neither is ahead. Say score to hear how things stand.
about-voice = I'm the voice of the game. I tell the story, keep the score, and listen for your moves.
