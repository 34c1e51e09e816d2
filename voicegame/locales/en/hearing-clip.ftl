hearing-clip-too-large =
    { $file } is too large. A recording that does not give its length may have { $megabytes }
    megabytes.
hearing-clip-silent = Warning: { $file } holds only silence.
hearing-clip-depth =
    { $file } is a FLAC of { $bits } bits, which I cannot read. Save it with 16 or 24 bits.
