# Leaderboards.

leaderboard-title = { $game } leaderboard, { $season }
leaderboard-empty = Nobody is listed yet. One rated game is enough: start one with `/play`.

leaderboard-page = Page { $page } of { $pages }. Ranked by rating less its uncertainty; ? marks a provisional rating.
leaderboard-medals = A season's medals go to those who have played { $least } different opponents in it.
leaderboard-lacks = { $count } { $count ->
        [one] opponent
       *[other] opponents
    } short
leaderboard-not-listed = You have no rated game on this board yet.
leaderboard-row = { $rank }. { $name } { $rating }, { $games } { $games ->
        [one] game
       *[other] games
    }, { $wins } won, form { $form }
form-won = W
form-drew = D
form-placed = P
form-lost = L
best-scores = Best scores with { $players } players: { $scores }
season = season { $number }
season-all = all time
no-such-season = There is no such season: the current one is { $last }. Use `all` for all time.
season-unreadable = “{ $text }” is not a season. Give its number, or `all` for all time.
option-season = season
button-previous = Previous
button-next = Next
podium = { $game }: { $podium }
podium-empty = no podium, since nobody played three different opponents
podium-most-improved = 📈 Most improved: { $names }, +{ $gain }
game-number = Game { $number }
counted = Rated: it counts for season { $number }.
unrated-void = Not rated: its result is void.
unrated-capped = Not rated: these players have already had { $cap } rated { $cap ->
        [one] game
       *[other] games
    } together in 30 days.
someone = Someone
former-player = A former player

## /profile

command-profile = Show a player's ratings, record and recent games
    .name = profile
    .player = Whose, if not yours
option-player = player
profile-title = { $name } in this server
profile-record = { $won } won, { $drawn } drawn, { $lost } lost
profile-placed = { $record }, { $placed } neither first nor last
profile-rated = Rated: { $record }
profile-unrated = Unrated, and not counted: { $count } { $count ->
        [one] game
       *[other] games
    }
profile-against = You against them, rated: { $record }
profile-rating = Rating, { $season }: { $rating }, { $rank }
profile-provisional = Rating, { $season }: { $rating } (provisional), { $rank }
profile-puzzles = Puzzle rating: { $level }
profile-rank = rank { $rank }
profile-hidden = unlisted until they play
profile-empty = No finished games here yet.
profile-menu = Show a recent game…
profile-alt = { $game }: { $games } { $games ->
        [one] game
       *[other] games
    }, rating between { $lowest } and { $highest }, now { $now }
player-is-bot = A bot account has no games. Name a person.
past-won = won
past-drew = drawn
past-lost = lost
past-place = {"#"}{ $place } of { $players }
past-left = left
past-aborted = aborted
past-void = { $finish }, void
button-export = Export
may-not-see = Only its players and admins can see that game from here. Anyone can see it in the channel or thread where it was played.
