sound-no-voice =
    I have no voice, so I will only print. { $system ->
        [linux] To give me one, install the package espeak-ng.
        [darwin] To give me one, add an English voice in System Settings, Accessibility, Spoken Content.
       *[win32] To give me one, add an English voice in Settings, Time and Language, Speech.
    }
sound-voice-failed = My voice has stopped working. I will print, and keep trying to speak.
sound-natural-failed =
    My natural voice is not working, so I am using my usual one. To get it afresh, say download
    voice.
sound-no-portaudio =
    I cannot play sound or listen, but you can type. { $system ->
        [linux] To get sound, install PortAudio. On Debian and Ubuntu the package is libportaudio2.
       *[other] To get sound, install voicegame again.
    }
sound-failed = Sound has gone wrong: { $cause }. You can still type.

sound-speaker-missing =
    I cannot find a speaker, so I will only print. Connect a speaker or headphones, and I will
    use them.
sound-speaker-lost = The speaker has gone. I will print until it is back.
sound-speaker-replaced = I cannot use the speaker called { $name }, so I am using the usual one.
sound-speaker-back = The speaker is working now.

sound-microphone-missing =
    I cannot find a microphone, so please type. { $system ->
        [win32] Connect one, and allow desktop apps to use it in Settings, Privacy, Microphone.
       *[other] Connect one, and I will listen.
    }
sound-microphone-lost = The microphone has gone. Please type until it is back.
sound-microphone-replaced =
    I cannot use the microphone called { $name }, so I am using the usual one.
sound-microphone-back = The microphone is working now.

sound-recording-format =
    I cannot record to { $file }. Its name must end in .wav, .flac, .ogg or .mp3.
sound-recording-unwritable =
    I cannot write the recording { $file }. Check that its folder is there, that you may write to
    it, and that the disk is not full.
