# Clocks, reminders, offers, threads and limits.

option-clock = 持ち時間
option-thread = スレッド
choice-clocks = 持ち時間とリマインダー
command-draw = 引き分けを提案、または承諾します
    .name = 引き分け
command-undo = 待ったをお願い、または承諾します
    .name = 待った
command-games = 自分の対局を、手番のものから順に表示します
    .name = 対局一覧

## Clocks

moment = { $exact }（{ $relative }）
time-d = { $count }日
time-h = { $count }時間
time-m = { $count }分
time-separator = {""}
typed-time-d = 日間 日
typed-time-h = 時間
typed-time-m = 分
typed-time-none = なし 無制限
clock-per-move = 1手{ $time }
clock-bank = 持ち時間{ $start }・1手ごとに{ $increment }加算
clock-none = 時間無制限
clock-unreadable = 「{ $text }」は持ち時間として読み取れません。1手ごとなら `3d`・`12h`・`10m`、加算つきなら `3d+1d`、無制限なら `none` と入力してください。
clock-out-of-range = 持ち時間は1分から14日の間で指定してください。
deadline = ⏰ 期限：{ $when }
expires = 募集の期限：{ $when }
reminder = { $name }さんの番です。期限：{ $when }
reminder-daily = { $name }さんの番です。
reminder-last = ⚠️ { $name }さん、最後のお知らせです。時間切れ：{ $when }
timed-out = { $name }さんが時間切れになりました。
out-of-time = { $name }さんの持ち時間がなくなりました。レート戦ではないので、今から指しても有効です。
claim-or-wait = { $names }さんは、時間切れを申告するか、時間を延長できます。
gave-time = { $name }さんが{ $late }さんの時間を延長しました。期限：{ $when }
went-away = 🏖️ { $name }さんは休暇中のため、時計が止まっています。休暇の終わり：{ $when }
came-back = { $name }さんが休暇から戻り、時計が動き出しました。
button-claim = 時間切れを申告
button-give-time = 時間を延長
nobody-overdue = 今は誰も時間切れになっていません。
own-time-out = 時間切れなのはあなた自身なので、この操作はできません。今から指すことはできます。

## Offers

offered-draw = { $name }さんが引き分けを提案しています。{ $others }さん、受けますか？ 次の手が指されると無効になります。
offered-undo = { $name }さんが待ったをお願いしています。{ $others }さん、受けますか？ 次の手が指されると無効になります。
turned-down-draw = { $asker }さん、{ $name }さんは引き分けを断りました。
turned-down-undo = { $asker }さん、{ $name }さんは待ったを断りました。
took-back = { $name }の直前の手を取り消しました。
draw-agreed = 合意により終局しました。
turn-limit = 上限の{ $turns }手に達しました。
proposed-rematch = { $name }さんが、手番を入れ替えての再戦を希望しています：{ $game }
button-rematch = 再戦
button-withdraw = 取り下げる
no-offers = このゲームには引き分けも待ったもありません。
already-offered = 提案できるのは1手につき1回までです。
too-early-to-draw = 引き分けにはまだ早すぎます。両者が1手ずつ指す前なら、`/投了` でレートを変えずに中止できます。
nothing-to-undo = 取り消せる手がまだありません。
own-offer = それはあなた自身の提案です。相手の返事を待ちましょう。
offer-lapsed = その提案は、すでに返答済みか無効になっています。

## Threads and channels

seats-filled = { $names }の{ $game }は、専用のスレッドで行います。
thread-name = { $game }：{ $names }
relocated = { $others }さん、元のチャンネルに投稿できないため、{ $name }さんが対局をここへ移しました。
resumed = このサーバーに戻りました。対局を再開します。
restated = { $game }の対局について、投稿できなかったメッセージがありました。現在の状況をお知らせします。
restored = データをバックアップから復元したため、{ $game }の対局で、その後の手が失われている可能性があります。現在の状況をお知らせします。
missing-permissions = このチャンネルで次の権限がありません：{ $permissions }。管理者に付与を依頼してください。
thread-locked = このスレッドはロックされているため、投稿できません。モデレーターに解除を依頼してください。
thread-private = ここはプライベートスレッドのため、このボットが参加していないと手番やリマインダーを投稿できません。まだ参加していない場合は、ここでこのボットを@メンションしてください。
channel-paused = ⏸️ このチャンネルへの投稿は保留中で、時計は止まっています。{ $obstacle }
not-paused = その対局のチャンネルは使える状態なので、移動できません。
permission-view-channel = チャンネルを見る
permission-send-messages = メッセージを送信
permission-attach-files = ファイルを添付
permission-create-public-threads = 公開スレッドの作成
permission-send-messages-in-threads = スレッドでメッセージを送信

## /games

games-title = このサーバーでのあなたの対局：
games-none = このサーバーで進行中の対局はありません。`/対局` で始められます。
games-more = …ほか{ $count }局
games-your-turn = 👉 **あなたの番**
games-invited = 👉 **招待されています**
games-their-turn = 相手の番
games-waiting = 参加者待ち
games-paused = ⏸️ 一時停止中（投稿できません）
button-relocate = { $number }番の対局をここで続ける

## Limits

limit-games = このサーバーで同時に参加できるのは{ $most }局までです。どれかを終えてからにしてください。
limit-challenges = 同時に募集できるのは{ $most }局までです。どれかを取り下げてからにしてください。
limit-hourly = 1時間に始められるのは{ $most }局までです。しばらくしてからお試しください。
limit-too-soon = { $name }さんへの挑戦は、辞退または取り下げの直後です。次に挑戦できるのは{ $when }です。空席のまま募集することはできます。
limit-unwilling = { $name }さんは挑戦を受け付けていません。空席のまま募集することはできます。
