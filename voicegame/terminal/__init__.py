"""The prompt, its keys, plain lines, the picture and direct screen-reader output."""
