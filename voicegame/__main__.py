try:
    from voicegame.cli import main

    raise SystemExit(main())
except KeyboardInterrupt:
    raise SystemExit(130) from None
