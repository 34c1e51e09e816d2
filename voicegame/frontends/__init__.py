"""What joins the conversation to a terminal, a sound card or a script."""
