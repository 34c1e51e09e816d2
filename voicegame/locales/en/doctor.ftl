doctor-sound-settings =
    { $system ->
        [darwin] System Settings, Sound
        [win32] Settings, System, Sound
       *[linux] your desktop's sound settings
    }

doctor-start = I will check five things. Control C stops me.
doctor-end =
    { $count ->
        [0] All is well. Run voicegame to play.
        [one] One thing needs mending: { $parts }. You can still play by typing.
       *[other] { $count } things need mending: { $parts }. You can still play by typing.
    }
doctor-name-speaker = the speaker
doctor-name-voice = my voice
doctor-name-microphone = the microphone
doctor-name-model = the speech model
doctor-name-folder = the folder for saves

doctor-speaker =
    The speaker is open, and I rang two bells. If you heard nothing, check the volume in
    { doctor-sound-settings }.
doctor-no-speaker =
    There is no speaker. Connect one, and choose it in { doctor-sound-settings }. { $system ->
        [linux] If one is connected, check that PipeWire or PulseAudio is running.
       *[other] { "" }
    }
doctor-volume-low =
    My speech volume is only { $volume } out of 100. Start the game, and type louder.
doctor-replaced =
    The { $kind } called { $name } is not here. Connect it, or choose another in the game's
    settings. I can find: { $names }.

doctor-voice = My voice works.
doctor-voice-off = My voice is off, because you use a screen reader.
doctor-voice-unknown =
    The voice called { $name } is not here. Choose another in the game's settings. I can find:
    { $names }.

doctor-speak = Now the microphone. After the beep, count to five aloud.
doctor-microphone = The microphone works, and its level is good.
doctor-no-microphone =
    There is no microphone. Connect one, and choose it in { doctor-sound-settings }. { $system ->
        [win32] Then allow desktop apps to use it in Settings, Privacy, Microphone.
       *[other] { "" }
    }
doctor-microphone-silent =
    The microphone gives only silence. Check that it is not muted. { $system ->
        [darwin] Allow your terminal to use it in System Settings, Privacy and Security, Microphone.
        [win32] Allow desktop apps to use it in Settings, Privacy, Microphone.
       *[linux] Check that the right one is chosen in { doctor-sound-settings }.
    }
doctor-microphone-quiet =
    The microphone is very quiet. Move closer, or turn it up in { doctor-sound-settings }.
doctor-microphone-loud =
    The microphone is too loud. Move back, or turn it down in { doctor-sound-settings }.

doctor-model = The speech model works.
doctor-no-model = There is no speech model. Run voicegame model to get one.

doctor-folder = I can keep saves and settings. They are in { $folder }.
doctor-disk-full = The disk is full, so games cannot be saved. Make room in { $folder }.
doctor-folder-unwritable =
    I cannot save games in { $folder }. Allow writing there, or set VOICEGAME_HOME to another
    folder.

doctor-reported = I wrote a report in { $file }. It has no names in it.
doctor-report-unwritable =
    I cannot write the report { $file }. Check that its folder is there, and that you may write to
    it.
