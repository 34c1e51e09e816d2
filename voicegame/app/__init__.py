"""The live loop, which joins a conversation to this computer's terminal and sound."""
