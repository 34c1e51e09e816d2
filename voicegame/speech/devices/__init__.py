"""The speaker, the microphone and the mixer."""
