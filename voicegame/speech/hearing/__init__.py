"""From the microphone's sound to a command: echo, the end of speech, Vosk and the decision."""
