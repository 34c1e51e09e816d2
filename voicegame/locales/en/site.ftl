# The game in a browser alone.

site-description = Two board games to play by ear, by touch or with one switch.
site-loading = Loading the game.
site-progress = Loading the game: { $percent } percent.
site-still-loading = Still loading.
site-still-working = Still working.
site-not-ready = The game is not ready yet, so please try that again in a moment.
site-too-old =
    This browser is too old for the game. It needs Safari 16.4 or newer, or a recent Chrome, Edge or
    Firefox.
site-cannot-load = The game could not be loaded. Check the internet connection, and choose Open the game again.
site-stopped = Something went wrong, and the game has stopped. Choose Open the game again, to go on from your last saved move.
site-elsewhere = The game is now open in another tab, so I have closed it here.
site-again = Open the game again

site-not-offline = This browser won't keep the game itself, so you will need the internet to open it.
site-not-kept =
    This browser may clear your saved games one day. To keep them safe, add the game to your Home
    Screen, or make a backup, under More.
site-cannot-save = I can't save, because { $cause ->
    [full] this browser's storage is full
   *[other] this browser won't let me
}. You can play on. Before you close the game, make a backup, under More.

site-no-microphone = There is no microphone here. You can tap, swipe or type, or use your keyboard's dictation.
site-no-terminal = That is only for the game on a computer. Here, the voice and the keys are set at the end of the page.
site-no-other-voice = Here I use this device's own voice, and can't download another.

site-heading = Your saved games
site-where = They are kept in this browser, and are sent nowhere.
site-file = Backup file
site-notices = Licences of the libraries in this game
