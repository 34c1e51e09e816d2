hearing-clip-missing = There is no recording called { $file }.
hearing-clip-unreadable = I cannot open { $file }. Check that it is a file that you may read.
hearing-clip-not-sound = { $file } is damaged, or is not a WAV or FLAC recording.
hearing-clip-too-long = { $file } is too long. A recording may last { $minutes } minutes.
hearing-clip-rate =
    { $file } has a sample rate that I cannot use. It must be from { $lowest } to { $highest }.

hearing-model-damaged =
    I cannot load the speech model in { $folder }. Run voicegame model to install it again.
hearing-model-not-read =
    I cannot get the speech model in { $folder } ready. Check that you may read it, and that the
    disk is not full.
hearing-model-no-phrases =
    The speech model in { $folder } cannot take a list of phrases. Run voicegame model to install
    one that can.
hearing-model-unusable = The speech model is damaged. Run voicegame model to install it again.
hearing-no-vosk = The speech recogniser, Vosk, will not start. Install voicegame again to mend it.

hearing-failed = Listening has gone wrong: { $cause }. You can still type.
hearing-too-loud =
    It's too loud in here for me to hear you well. Come closer, or make the room quieter. You can
    also say or type tap to talk.
hearing-only-silence =
    The microphone gives only silence. Check that it is not muted, and that this terminal is
    allowed to use it. You can still type.
