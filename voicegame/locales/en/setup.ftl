setup-start = First, a quick set-up. Say your answers, or type them and press Enter. Say skip to pass it by.
setup-reader = Do you use a screen reader? Yes or no.
setup-reader-on =
    My own voice goes off, and your screen reader takes over. Press F2, or type talk, before you speak. To undo
    this, type screen reader off.
setup-speed = Is this speed right? Say yes, faster or slower.
setup-speed-how = Say faster or slower, and yes once it is right.
setup-hearing = Can I hear you? { $mode ->
    [tap] Press F2, then say ready.
    [wake] Say hey game, ready.
   *[other] Say ready.
} Or type no.
setup-heard = I hear you.
setup-not-heard = Typing works just as well. To check the microphone later, run voicegame doctor.
setup-done = All set. Say help at any time.

setup-download =
    To hear you, I need a speech model. Shall I download it now? It is 41 megabytes. Type yes or no.
setup-downloading = Downloading. You can play by typing meanwhile.
setup-no-download = You can play by typing, and type download later. To stop me asking, type listening off.
setup-no-voice-here = There is no sound here, so I can't use another voice.
setup-nothing-to-download = No download is needed just now.
setup-no-model = There is no speech model, so I can't hear you. Type download to get it, or play by typing.
