# Leaderboards.

leaderboard-title = { $game }のランキング（{ $season }）
leaderboard-empty = まだ誰も載っていません。レート戦を1局終えれば載ります。`/対局` で始めましょう。

leaderboard-page = { $page }／{ $pages }ページ。レートから不確かさを引いた値の順です。?は暫定レートです。
leaderboard-medals = シーズンの表彰は、そのシーズンに{ $least }人以上の相手と対局した人が対象です。
leaderboard-lacks = 表彰対象まであと{ $count }人と対局
leaderboard-not-listed = あなたはこのランキングのレート戦をまだ終えていません。
leaderboard-row = { $rank }位 { $name } { $rating }、{ $games }局、{ $wins }勝、最近の成績：{ $form }
form-won = 勝
form-drew = 分
form-placed = 中
form-lost = 敗
best-scores = { $players }人戦の最高得点：{ $scores }
season = シーズン{ $number }
season-all = 通算
no-such-season = そのシーズンはありません。現在はシーズン{ $last }です。通算は `all` で見られます。
season-unreadable = 「{ $text }」はシーズンとして読み取れません。シーズン番号を指定してください。通算は `all` です。
option-season = シーズン
button-previous = 前へ
button-next = 次へ
podium = { $game }：{ $podium }
podium-empty = 3人以上の相手と対局した人がいないため、表彰はありません
podium-most-improved = 📈 最も伸びた人：{ $names }（+{ $gain }）
game-number = 対局番号{ $number }
counted = シーズン{ $number }のレート戦として記録しました。
unrated-void = この結果は無効のため、レートに反映されません。
unrated-capped = この組み合わせのレート戦は30日間の上限（{ $cap }局）に達しているため、レートは変動しません。
someone = あるメンバー
former-player = 退会したプレイヤー

## /profile

command-profile = プレイヤーのレート・成績・最近の対局を表示します
    .name = 戦績
    .player = 誰の戦績か。省略すると自分です
option-player = プレイヤー
profile-title = このサーバーでの{ $name }の戦績
profile-record = { $won }勝 { $drawn }分 { $lost }敗
profile-placed = { $record }、中位{ $placed }回
profile-rated = レート戦：{ $record }
profile-unrated = レート戦以外（成績に含みません）：{ $count }局
profile-against = あなたから見た対戦成績（レート戦）：{ $record }
profile-rating = レート（{ $season }）：{ $rating }、{ $rank }
profile-provisional = レート（{ $season }）：{ $rating }（暫定）、{ $rank }
profile-puzzles = 問題レート：{ $level }
profile-rank = { $rank }位
profile-hidden = 対局するまでランキング外
profile-empty = 終了した対局はまだありません。
profile-menu = 最近の対局を見る…
profile-alt = { $game }：{ $games }局、レートは最低{ $lowest }・最高{ $highest }・現在{ $now }
player-is-bot = ボットのアカウントに対局はありません。人を選んでください。
past-won = 勝ち
past-drew = 引き分け
past-lost = 負け
past-place = { $players }人中{ $place }位
past-left = 退出
past-aborted = 中止
past-void = { $finish }（無効）
button-export = 棋譜を保存
may-not-see = ここからその対局を見られるのは、対局者と管理者だけです。対局が行われたチャンネルやスレッドからは、誰でも見られます。
