@"%~dp0voicegame.exe" doctor
@pause
