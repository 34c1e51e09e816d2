"""Sets up whatever is missing, then starts the game. Arguments go to the game."""

if __name__ == "__main__":
    try:
        import signal
        import sys

        from environment import PYTHON, prepare
        from steps import hand_over

        prepare(testing=False)
        if sys.platform != "win32":
            # Ctrl+C waits until the game can take it, or the new Python would print a traceback.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        hand_over([PYTHON, "-P", "-m", "voicegame", *sys.argv[1:]])
    except KeyboardInterrupt:
        print("Stopped. Run the same command to go on.")
        raise SystemExit(130) from None
