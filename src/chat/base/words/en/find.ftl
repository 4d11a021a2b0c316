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
    }, in threads of { $channel }. Playing now: { $playing } of { $count }.
find-looking = I am looking for an opponent, and ping you when a game starts. That can take hours, and I never pair people who already have a game or a challenge together.
find-resting = You get no new game until your vacation or your quiet hours end.
find-rules = -# Games start by themselves, with others who ask in the same channel for the same clock, but never in your quiet hours or on vacation. Make your first move within 3 days, or the clock if that is shorter. Missing it or leaving at the start pauses your request, and in Night Watch it loses. Running out of time later, or 30 days without using me, also pauses it.
find-in-lobby = People look for games in { $channel }, so ask there.
find-others = **Also asking for games here**
find-called-in = 🔔 Open seats in { $channel } mention you, at most once a day.
find-menu = Keep me in…
find-choice = { $game }: { $count } at a time
find-clock-menu = Change the clock…
find-any-table = { $game } for 2 to { $most }
find-paired = 🔎 **Find games** has paired { $names } for { $game }. It gets a thread of its own.
find-first-move = A first move is due within 3 days at most.
find-leaving-pauses = It also pauses your request for more games.
find-clock-too-short = These games start while you are away, so they need a clock, of 12 hours or more.
find-in-channel = Ask in a text channel, and not in a thread or a forum post. Your games then get threads there.
find-hive-is-for-two = Hive is for two, so leave `players` out.
find-dropped-out = ⏸️ Finding { $game } games is paused, because you left game { $number } at its start, or ran out of time in it.
find-no-room = ⏸️ Finding { $game } games is paused, because game { $number } had nowhere to be played. Check that I can open threads there.
find-silent = ⏸️ Finding { $game } games is paused, because you were away for 30 days.
find-paused-for = ⏸️ Finding games is paused for { $names }.
button-find-resume = Resume finding { $game }
button-find-stop = Stop finding { $game }
button-to-lobby = Go to the lobby
button-seats-on = Mention me for open seats here
button-seats-off = Stop mentioning me for open seats

button-avoid = Never pair me with…
avoid = `/find` never pairs you with anyone on this list, and their open seats do not mention you. Nobody else can see it, and they are not told. Someone who has their data erased drops off it.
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
