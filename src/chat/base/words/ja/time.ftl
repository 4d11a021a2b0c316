# Clocks, reminders, offers, threads and limits.

option-clock = 持ち時間
option-thread = スレッド
choice-clocks = 持ち時間とリマインダー
command-draw = 引き分けを提案、または承諾します
    .name = 引き分け
command-undo = 待ったをお願い、または承諾します
    .name = 待った
command-games = 対局を、自分の手番のものから順に表示します
    .name = 対局一覧
    .show = 表示する対局
    .player = このプレイヤーの対局だけ
    .opponent = この相手との対局だけ（終了した対局を表示します）
    .game = このゲームだけ（終了した対局を表示します）
choice-mine = 自分の対局
choice-all = 全員の対局
choice-late = 手番が滞っている対局
choice-finished = 終了した対局

## Clocks

moment = { $exact }（{ $relative }）
time-d = { $count }日
time-h = { $count }時間
time-m = { $count }分
time-s = { $count }秒
time-separator = {""}
typed-time-d = 日間 日
typed-time-h = 時間
typed-time-m = 分
typed-time-s = 秒
typed-time-none = なし 無制限
clock-per-move = 1手{ $time }
clock-bank = 持ち時間{ $start }・1手ごとに{ $increment }加算
clock-whole-game = 持ち時間{ $time }・加算なし
banks = ⏳ 残り時間：{ $banks }
clock-none = 時間無制限
clock-unreadable = 「{ $text }」は持ち時間として読み取れません。1手ごとなら `3d`・`12h`・`10m`、対局全体なら `3d+1d`・`10m+5s`・`14d+0`、無制限なら `none` と入力してください。
clock-out-of-range = 1手の持ち時間は1分から14日まで、対局全体の持ち時間は1分から60日まで、加算は14日までで指定してください。
deadline = ⏰ 期限：{ $when }
expires = 募集の期限：{ $when }
reminder = { $name }の番です。期限：{ $when }
reminder-daily = { $name }の番です。
called = { $name }の番です。
reminder-last = ⚠️ { $name }、最後のお知らせです。時間切れ：{ $when }
timed-out = { $name }が時間切れになりました。
out-of-time = { $name }の持ち時間がなくなりました。レート戦ではないので、今からプレイしても有効です。
claim-or-wait = { $names }は、時間切れを申告するか、時間を延長できます。
gave-time = { $name }が{ $late }の時間を延長しました。期限：{ $when }
went-away = 🏖️ { $name }は休暇中のため、時計が止まっています。休暇の終わり：{ $when }
came-back = { $name }が休暇から戻り、時計が動き出しました。
came-back-to-turn = 休暇が終わりました。{ $name }の番です。期限：{ $when }
button-claim = 時間切れを申告
button-give-time = 時間を延長
nobody-overdue = 今は誰も時間切れになっていません。
own-time-out = 時間切れなのはあなた自身なので、この操作はできません。今からプレイすることはできます。

## Offers

offered-draw = { $name }が引き分けを提案しています。{ $others }、受けますか？ 次の手が指されると無効になります。
offered-undo = { $name }が待ったをお願いしています。{ $replies ->
        [0] 直前の1手が取り消されます。
       *[other] その手と、それに応じた{ $replies }手も取り消されます。
    }{ $others }、受けますか？ 次の手が指されると無効になります。
turned-down-draw = { $name }が引き分けを断りました。{ $asker }
turned-down-undo = { $name }が待ったを断りました。{ $asker }
took-back = { $name }の直前の手を取り消しました。
took-back-replies = それに応じた{ $name }の{ $count }手も取り消しました。
draw-agreed = 合意により終局しました。
turn-limit = 上限の{ $turns }手に達しました。
proposed-rematch = { $name }が、手番を入れ替えての再戦を希望しています：{ $game }
button-rematch = 再戦
button-withdraw = 取り下げる
button-accept-draw = 引き分けを受ける
button-accept-undo = 待ったを受ける
button-turn-down = 断る
rematch-live = 再戦は対局番号{ $number }です：{ $channel }
rematch-played = 再戦（対局番号{ $number }）はすでに終わっています：{ $channel }。もう一局は、その結果の下の「再戦」からどうぞ。
no-offers = このゲームには引き分けも待ったもありません。
no-takebacks = この対局では、待ったはできない条件になっています。
already-offered = 提案できるのは1手につき1回までです。
too-early-to-draw = 引き分けにはまだ早すぎます。両者が1手ずつ指してから提案してください。
nothing-to-undo = 取り消せる手がまだありません。
own-offer = それはあなた自身の提案です。相手の返事を待ちましょう。
offer-lapsed = その提案は、すでに返答済みか無効になっています。

## Threads and channels

seats-filled = { $game }（{ $names }）は、専用のスレッドで行います。
thread-delayed = 対局番号{ $number }はスレッドの作成待ちです。{ $when }にもう一度作成を試みます。対局が始まるまで時計は進みません。
thread-awaited = 対局番号{ $number }はスレッドの作成待ちです。対局が始まるまで時計は進みません。
thread-name = { $game }：{ $names }
relocated = { $others }、元のチャンネルでは続けられないため、{ $name }が対局をここへ移しました。ここで次の手を指すまで、あなたの持ち時間は減りません。ここで指せない場合は、`/対局一覧` から別のチャンネルへ移せます。
left-behind = 対局の場所が変わったため、{ $name }の持ち時間は次の手を指すまで減りません。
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
games-title-everywhere = すべてのサーバーでのあなたの対局：
games-title-all = このサーバーの対局：
games-title-of = このサーバーでの{ $name }の対局：
games-title-late = 持ち時間の半分か3日を過ぎても、次の手がない対局：
games-title-late-of = { $name }の対局のうち、持ち時間の半分か3日を過ぎても次の手がないもの：
games-none = このサーバーで進行中の対局はありません（練習を除く）。練習の続きや新しい対局は `/ホーム` からどうぞ。
games-none-anywhere = 進行中の対局はありません（練習を除く）。練習の続きや新しい対局は、サーバーで `/ホーム` からどうぞ。
games-only-own = ここでできるのは、`/ホーム` で自分の対局を表示することだけです。それ以外はサーバーでお試しください。
games-empty = 該当する対局はありません。
games-more = …ほか{ $count }局
games-hidden = ほかのチャンネルの{ $count }局は、ここからは対局者と管理者にしか見えません。
games-unread = 新しい{ $count }局は調べていません。プレイヤーを指定すると絞り込めます。
button-first-page = 最初から
games-your-turn = 👉 **あなたの番**
games-invited = 👉 **招待されています**
games-draw-offered = 👉 **引き分けの提案があります**
games-undo-asked = 👉 **待ったのお願いがあります**
games-claim = 👉 **時間切れを申告できます**
games-may-return = その場所で `/参加` を使うと、席に戻れます
games-their-turn = { $names }の番
games-waiting = 参加者待ち
games-awaiting-thread = スレッドの作成待ち
games-paused = ⏸️ 一時停止中（投稿できません）
button-relocate = 対局番号{ $number }をここで続ける

## Limits

limit-games = このサーバーで同時に参加できるのは{ $most }局までです。どれかを終えてからにしてください。
limit-challenges = 同時に募集できるのは{ $most }局までです。どれかを取り下げてからにしてください。
limit-hourly = 1時間に始められるのは{ $most }局までです。しばらくしてからお試しください。
limit-too-soon = { $name }への挑戦は、辞退または取り下げの直後です。次に挑戦できるのは{ $when }です。空席のまま募集することはできます。
limit-unwilling = { $name }は挑戦を受け付けていません。空席のまま募集することはできます。
