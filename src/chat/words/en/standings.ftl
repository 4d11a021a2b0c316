# Leaderboards.

leaderboard-title = { $game } leaderboard
leaderboard-empty = Nobody is listed yet. One rated game is enough: start one with `/play`.
