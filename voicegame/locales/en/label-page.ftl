label-look-larger = Bigger text
label-look-smaller = Smaller text
label-look-light = Light colours
label-look-dark = Dark colours
label-look-contrast = Yellow on black
label-menu-page = Undo, settings and help
