"""A table across devices: the server, its protocol, the page, and the client for `join`."""
