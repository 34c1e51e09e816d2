"""A child process that tries the speech model in its working folder."""

from pathlib import Path


def main() -> None:
    import vosk

    from voicegame.speech.hearing.recogniser import load_model

    print("started", flush=True)
    vosk.KaldiRecognizer(load_model(Path.cwd()), 16000, '["yes", "[unk]"]').AcceptWaveform(
        bytes(16000)
    )


if __name__ == "__main__":
    main()
