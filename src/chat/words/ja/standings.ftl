# Leaderboards.

leaderboard-title = { $game }のランキング
leaderboard-empty = まだ誰も載っていません。レート戦を1局指せば載ります。`/対局` で始めましょう。
