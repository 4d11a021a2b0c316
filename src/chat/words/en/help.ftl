# The help pages.

help-start =
    {"**"}hivewatch{"**"} hosts slow games of Hive and Night Watch of Hydrangea, one to a channel.
    - `/play` starts a game, and `/join` takes a seat.
    - `/move` plays: `ant 17` or `wA1 -bQ` in Hive, `2 a1` in Night Watch.
    - `/board`, `/resign`, `/export` and `/leaderboard` do what they say.
