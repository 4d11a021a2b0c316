# /find, and open seats.

command-find = Keep yourself in a few games, against people of about your strength
    .name = find
    .game = Which game
    .games = How many at a time. 0 stops
    .clock = 12 hours or more (default: the server's)
    .players = Night Watch: how many at a table (default: 2 to 4)
button-find = Find games
find-none = 🔎 **Find games.** Ask once, and games keep coming, against people of about your strength. You have no request now.
find-own = 🔎 **{ $terms }**: I keep you in { $count } rated { $count ->
        [one] game
       *[other] games
    }, in threads of { $channel }. You are in { $playing } from this request now.
find-rules = Games start by themselves, with others who ask in the same channel for the same clock, but never in your quiet hours or on vacation. Make your first move within 3 days, or the clock if that is shorter. Missing it, running out of time, or 30 days without using me pauses a request.
find-in-lobby = People look for games in { $channel }, so ask there.
find-others = **Others who ask for games here**
find-called-in = 🔔 Open seats in { $channel } mention you, at most once a day.
find-menu = Keep me in…
find-choice = { $game }: { $count } at a time
find-clock-too-short = These games start while you are away, so they need a clock of 12 hours or more.
find-hive-is-for-two = Hive is for two, so leave `players` out.
find-dropped-out = ⏸️ I find you no more games of { $game }, since you missed your first move or ran out of time in game { $number }.
find-no-room = ⏸️ I find you no more games of { $game }, since game { $number } had nowhere to be played. Check that I can open threads there.
find-silent = ⏸️ I find you no more games of { $game }, since you were away for 30 days.
find-paused-for = ⏸️ I find no more games for { $names }, until they resume.
button-find-resume = Resume finding { $game }
button-find-stop = Stop finding { $game }
button-to-lobby = Go to the lobby
button-seats-on = Mention me for open seats here
button-seats-off = Stop mentioning me for open seats

button-avoid = Never pair me with…
avoid = `/find` never pairs you with anyone on this list. Nobody else can see it, and they are not told.
avoid-menu = Add someone…
avoid-remove-menu = Take someone off…
avoid-remove = Take number { $number } off the list
avoid-full = The list holds { $most } people. Take someone off first.

button-find-manage = Everyone's requests
find-all = Requests in this server: { $count }
find-end-menu = End the requests of…
find-ended = { $name }'s requests are ended. Their games go on.
find-had-none = { $name } has no request.

seat-called = 🔔 { $names }
seat-is-waiting = A seat is already open here on those terms, so I have not opened yours:
    { $game }
button-open-anyway = Open mine anyway
