hearing-clip-too-large =
    { $file } is too large. A recording that does not give its length may have { $megabytes }
    megabytes.
hearing-clip-silent = Warning: { $file } holds only silence.
