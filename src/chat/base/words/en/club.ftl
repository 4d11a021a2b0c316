# Shared positions, finished games and the week's post.

button-share = Share
button-open-share = Open on my board
shared = 📌 { $name } shares a position
shared-reply = 📌 { $name } replies with a position
shared-line = The line, { $turn ->
        [0] from the start
       *[other] after move { $turn }
    }: { $moves }
shared-move = Move { $turn }: { $told }
share-own-line = ⚠️ This line is from a game that you are still playing. Everyone who reads this channel will see it.
share-hidden-game = ⚠️ This channel cannot otherwise see that game. It would get the players' names, and every move up to here.
confirm-share = Post this position in the channel?
share-done = 📌 Shared. It is on its way to the channel.
share-is-plan = This line has a reply that you have planned, and plans are never shared. Step back, or remove it from **My plan**.
share-is-puzzle = These moves go on from the position of today's puzzle. You can share them once the day is over.
share-too-many = You can share { $most } positions an hour. Try again later.
share-gone = That position is no longer kept.
explore-share = 🔍 **Exploring a shared position.** Only you see this.
explore-shared-position = This is the position that was shared. To reply, make a line here or earlier, and press **Share**.
explore-share-earlier = This is after { $turn } of the { $turns } moves that were shared.
explore-share-line = Your line, after { $turn } of the moves that were shared: { $moves }
button-to-shared = To what was shared
shared-reply-line = The line, after { $turn } of the moves that were shared: { $moves }

button-finished = Finished games
finished-title = **Finished games**
finished-score = { $name }'s score: { $record }
finished-void = void
finished-in-sight = -# This list has your own games, and those of this channel and its public threads.
finished-menu = Open a game…
finished-against-menu = My games against…
games-only-finished = `opponent` and `game` search finished games. Leave out `show`, or choose Finished.
profile-streak = 🔥 Daily puzzle streak: { $days }

command-admin-digest = Choose whether the lobby gets a silent weekly post
    .name = digest
    .show = False turns it off
admin-set-digest = { $admin } asked for a weekly post. It goes to the lobby, if there is one, on Mondays.
admin-set-no-digest = { $admin } turned off the weekly post.
week-title = 📰 **Last week**
week-games = Games finished here: { $count }
week-leaders = 🏆 Leading in { $game }: { $names }
week-risers = 📈 Biggest rating gain: { $names }
week-riser = { $name } (+{ $gain } in { $game })
week-upset = ⚡ Biggest upset here: { $winner } beat { $loser } in game { $number }
week-rated = { $name } ({ $rating })
week-solvers = 🧩 People who solved a daily puzzle: { $count }
week-streaks = 🔥 Streaks: { $names }
week-streak = { $name } ({ $days } days)
week-events = 📅 Events open for entry: { $events }
week-looking = 🔎 Asking for games: { $names }
