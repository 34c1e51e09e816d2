# These let one sentence serve for "you" and for a name. Every other file may use them.

who = { $you ->
    [yes] you
   *[no] { $name }
}
whose = { $you ->
    [yes] your
   *[no] { $name }'s
}
s = { $you ->
    [yes] {""}
   *[no] s
}
es = { $you ->
    [yes] {""}
   *[no] es
}
who-is = { $you ->
    [yes] you're
   *[no] { $name } is
}
was = { $you ->
    [yes] were
   *[no] was
}
has = { $you ->
    [yes] have
   *[no] has
}
