"""Events and views, put into sentences for one listener."""
