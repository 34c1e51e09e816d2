"""What brings a player back: stickers, records and best of three."""
