model-folder-missing =
    There is no speech model folder called { $folder }. Check the name, or run voicegame model to
    get one.
model-not-a-folder =
    { $file } is a file, not a model folder. If it is a zip, install it with voicegame model,
    followed by its name.
model-not-a-model = There is no Vosk speech model in { $source }. Run voicegame model to get one.
model-unreadable = I cannot open { $source }. Check that you may read it.
model-damaged =
    The speech model in { $source } is damaged: its file { $part } is missing or empty. Run
    voicegame model to get a new one.
model-no-phrases =
    The speech model in { $source } cannot take a list of phrases. Run voicegame model to get a
    small one that can.
model-will-not-load =
    The speech model in { $source } is damaged, and will not load. Run voicegame model to get a
    new one.
model-no-vosk = The speech recogniser, Vosk, will not start. Install voicegame again to mend it.

model-source-missing = There is no zip or folder called { $source }.
model-zip-damaged = { $source } is not a zip, or is damaged or cut off. Get a new copy of it.
model-zip-unsafe =
    I did not install { $source }, because it tries to put files outside its own folder.
model-too-large = { $source } is too large to be a model that I can use. Choose a small one.
model-busy = Another copy of the game is installing that. Wait for it to finish.
model-disk-full =
    The disk is too full, so I installed nothing. Make { $megabytes } megabytes of room in
    { $folder }, and try again.
model-unwritable =
    I cannot install it in { $folder }. Allow writing there, or set VOICEGAME_HOME to another
    folder.

model-offline = I cannot reach the download site. Check the internet connection, and try again.
model-proxy =
    I cannot reach the download site, because this computer's proxy does not let me through. Check
    the proxy's settings, or try on another network.
model-certificate =
    I cannot trust the download site's certificate. Check this computer's date. If that is right,
    the network may be reading secure traffic, as some schools' do, so try on another.
model-refused = The download site would not give me the file. Please try again later.
model-cut-off = The download was cut off. Try again, and I will go on from where it stopped.
model-wrong-checksum =
    The download was not the right file, so I installed nothing. If this network has a sign-in
    page, sign in and try again.
model-cancelled = Stopped. I installed nothing.

model-ready = The speech model is ready, so you can play by voice.
model-where = It is in { $folder }.
model-none = There is no speech model yet.
model-spoilt = The speech model on this computer is damaged, or is the wrong kind.
model-offer =
    To understand your voice I need a speech model, from Alpha Cephei. It is { $megabytes }
    megabytes. Shall I download it now?
model-ask-again = Please type yes or no, then press Enter.
model-declined = I downloaded nothing. You can still play, and run this command again later.
model-no-answer = I got no answer, so I downloaded nothing. To agree beforehand, add --yes.
model-downloading = Downloading. Control C stops it.
model-installing = Installing the speech model.
model-started = Downloading. You can play while you wait.
model-under-way = It is still downloading. I will tell you when it is ready.
model-seconds = { $percent } percent. About { $seconds } seconds to go.
model-minutes =
    { $percent } percent. About { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    } to go.
model-working = Still working.
model-shadowed = The game will still use the model in { $folder }, until you move that one away.
model-still-named =
    To use it, leave out the model option, and clear VOICEGAME_MODEL if that is set.

model-voice-offer =
    I can get a more natural voice, called Piper, from the internet. It is free, and is about
    { $megabytes } megabytes. Shall I download it now?
model-voice-ready = This is my natural voice. To change it, say next voice.
model-voice-installed = The natural voice is ready. To use it, start the game and say next voice.
model-voice-not-here =
    This copy of the game cannot use the natural voice. One that is installed with Python can. To
    hear this computer's other voices, say next voice.
model-voice-no-piper =
    The natural voice is not made for this kind of computer, or for this version of Python, so I
    will keep my usual one.
model-voice-pip-failed =
    I could not install Piper, which runs the natural voice. Check the internet connection, and
    try again.
model-voice-will-not-start =
    The natural voice will not start on this computer, so I will keep my usual one. { $system ->
        [win32] Installing Microsoft's Visual C++ Redistributable may mend that.
       *[other] { "" }
    }
model-voice-no-source = The natural voice can only be downloaded, so leave out the file's name.
