terminal-no-room = The window is too small for the picture. Make it bigger, or the letters smaller.
terminal-no-drawing = I can't draw it here, because I am printing only plain lines.
terminal-no-picture-in-braille = I leave the picture out here while braille is on.
