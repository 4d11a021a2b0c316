# What is said about any game.

list-separator = 、
title = { $game }（{ $details }）
terms-rated = レート戦
terms-casual = フリー戦
seat-number = プレイヤー{ $number }
stand-in = { $name }の代打
points = { $points }点

## Announcements

proposed = { $name }さんが{ $game }の対局者を募集しています。
proposed-by-nobody = { $game }の対局者を募集しています。
invited = { $names }さん、対局を受けますか？
open-seats = 空席は{ $count }つです。
joined = { $name }さんが参加しました。
seated = { $name }（{ $seat }）
started = { $game }を始めます。{ $players }
resigned = { $name }さんが投了しました。
left-to-stand-in = { $departed }順位は最下位となり、残りの手番は代打が指します。
declined = { $name }さんが辞退しました。
withdrawn = 募集は取り下げられました。
aborted-left = { $name }さんが序盤で退出しました。
won = 🏆 { $name }の勝ちです！
drawn = 🤝 引き分けです。
placed = { $place }位 { $name }
rating-change = レート { $before } → { $after }（{ $change }）
unrated-casual = フリー戦のため、レートは変動しません。

## Buttons

button-accept = 受ける
button-accept-or-join = 受ける・参加する
button-join = 参加する
button-decline = 辞退する
button-confirm = 決定
button-cancel = やめる
button-move = 指す
button-back = 戻る

## Private answers

done = 受け付けました。
done-queued = 受け付けました。このチャンネルの未送信メッセージに続けて投稿されます。
cancelled = 取りやめました。何も変わっていません。
to-move = 手番：{ $names }
your-score = あなたの得点：{ $points }点
confirm-abort = この対局を中止しますか？ まだ本格的に始まっていないので、レートは変動しません。
confirm-leave = この対局から退出しますか？ 順位は最下位となり、残りの手番は代打が指します。
confirm-resign = 投了しますか？ 負けとして記録されます。
record-attached = 棋譜をどうぞ。
record-is-secret = 棋譜には山札の順番が含まれるため、終局後にお渡しします。

## Refusals

no-game = ここでは対局が行われていません。`/対局` で始められます。
channel-busy = ここではすでに対局中で、別の対局のスレッドも作れません。終局を待つか、別のチャンネルで始めてください。
challenged-self = 自分には挑戦できません。ほかの人を選ぶか、相手を空欄にしてください。
challenged-bot = ボットのアカウントとは対局できません。人を選ぶか、相手を空欄にするか、コンピューターの強さを指定してください。
invited-twice = 同じ人が2回指定されています。
too-many-players = 席の数より多くのプレイヤーが指定されています。自分とコンピューターも人数に含まれます。
already-seated = すでにこの対局に参加しています。
not-invited = この招待はほかの人宛てです。
already-started = この対局はすでに始まっていて、空席はありません。
not-started = この対局は参加者を待っているところで、まだ始まっていません。
game-over = この対局は終了しています。
not-a-player = あなたはこの対局に参加していません。
not-the-starter = 募集を取り下げられるのは、対局を始めた人だけです。
has-left = あなたはこの対局から退出しました。席は代打が引き継いでいます。
not-your-turn = あなたの手番ではありません。
not-your-turn-but = あなたの手番ではありません。{ $names }の手を待っています。
stale = それは以前の手番のものなので、何も指していません。最新の盤面を使ってください。
unknown-request = そのコマンドやボタンには対応していません。Discordを再読み込みして、もう一度お試しください。
storage-failed = データベースを利用できず、この操作は保存されなかった可能性があります。対局のデータは無事です。しばらくしてからやり直し、直らなければボットの運営者にお知らせください。
apology = ボット側で問題が起きました。対局のデータは無事です。`/盤面` で確認して、もう一度お試しください。
busy = 前の操作をまだ処理しています。終わってから、もう一度お試しください。

## Continuing from a record

terms-continued = 棋譜の続き・レート変動なし
unrated-continued = 棋譜の続きから始めた対局のため、レートは変動しません。
upload-failed = ファイルをダウンロードできませんでした。もう一度お試しください。
upload-too-large = ファイルが1MBを超えています。1局分の棋譜はもっと小さいはずです。
upload-several = ファイルに複数の対局が入っています。続きを指す1局だけをアップロードしてください。
upload-finished = その対局はすでに終局しているため、続きは指せません。
upload-other-game = { $game }の棋譜ではありません。
record-unknown-format = ファイルに対局が見つかりません。UHPのゲーム文字列、BoardSpaceのSGF、PGNを読み込めます。
record-other-game = { $name }は別のゲームで、対応していません。
record-too-long = その対局は{ $turns }手を超えています。
record-bad-notation = 読み取れない表記です。
record-at-move = 棋譜の{ $number }手目（{ $text }）に誤りがあります。{ $reason }
record-at-line = 棋譜の{ $number }行目（{ $text }）に誤りがあります。{ $reason }

## Games with no result

aborted = { $why }対局は中止となり、レートは変動しません。
expired = 期限までに参加者がそろいませんでした。
aborted-timed-out = { $name }さんが序盤で時間切れになりました。
aborted-deserted = 全員が時間切れになりました。
aborted-no-room = スレッドを作成できず、このチャンネルでは別の対局が行われています。
aborted-channel-unusable = このチャンネルに90日間投稿できませんでした。

## Computer opponents

computer = CPU（{ $level }）
computer-numbered = CPU{ $number }（{ $level }）
terms-computer = レート変動なし
unrated-computer = コンピューターが参加した対局のため、レートは変動しません。
button-hint = ヒント
hint = 💡 { $preview }
no-hints = ヒントは、相手がコンピューターだけの対局でのみ使えます。
