"""From a line of text to sound: the queue, the voices and the effects."""
