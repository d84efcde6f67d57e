### Model-translated from the English file of this name.

element-board = 数独盘面
element-cell = 第 { $row } 行，第 { $column } 列
element-short-cell = r{ $row }c{ $column }
element-given = 已知数
element-solved = 解出的数
element-entry = 你填的数
element-wrong = 有误
element-clash = 冲突
element-suspect = 可疑
element-differs = 各解不同
element-chosen = 已选中
element-comma = ，
element-marks = 笔记 { $digits }
element-possible = 可填 { $digits }
element-cage = { $count } 格的笼，和为 { $sum }
element-region = 第 { $number } 宫
element-extra-region = 额外区域 { $number }
element-diagonals-rule = 对角线
element-anti-knight-rule = 无马
element-anti-king-rule = 无缘

element-empty = 输入或粘贴一道题，边输边解。
element-empty-hidden = 输入或粘贴一道题，答案不会显示。
element-empty-set = 填入已知数或绘制规则，随时判断是否有唯一解。
element-reading = 正在读取…
element-searching = 正在搜索…
element-progress = 已搜索 { $nodes } 步。
element-unknown = 结果未知。搜索已停止。
element-unique = 已解出。这道题有唯一解。
element-unique-hidden = 有唯一解。答案不会显示。
element-sound = 有唯一解。题目成立。
element-start-help = 点“开始”即锁定已知数。
element-finished = 恭喜！全部填对了。
element-score =
    用时 { $time }，{ $hints ->
        [0] 没用提示
       *[other] 用了 { $hints } 次提示
    }。
element-full-but-wrong = 还不对。盘面已填满，但有错误。
element-no-mistakes = 目前没有错误。
element-mistakes = 还不对。再看看 { $cells }。
element-none = 无解。
element-multiple = 有多解。可能漏了已知数。
element-comparing = 正在比较各个解…
element-count = 共 { $count } 个解，有 { $cells } 格不同。
element-count-at-least = 至少 { $count } 个解，有 { $cells } 格不同。
element-count-about = 约 { $count } 个解，有 { $cells } 格不同。
element-tour = 第 { $number } 个解，共 { $count } 个。带下划线的格各解不同。
element-tour-open = 第 { $number } 个解。带下划线的格各解不同。
element-suggestion =
    { $count ->
        [1] 补一个数就够了。在 { $cell } 填 { $digit }，就有唯一解。
       *[other] 补这个数最有效。在 { $cell } 填 { $digit }，还剩 { $count } 个解。
    }
element-suggestion-open = 还需要更多已知数。可以先在 { $cell } 填 { $digit }。
element-revealed = 第 { $row } 行第 { $column } 列是 { $digit }。
element-not-a-digit = 这里不能填“{ $character }”。请用 { $digits } 中的一个。
element-past-end = 多按了一个键。最后一格已经输完，请检查前面是否错位。
element-rules-kept = 已保留盘面上的规则。
element-rules-left = 没有数字可清空。大小和规则仍保留，也可以一并去掉。
element-several = 这里有好几道题。请一次给一道。
element-too-large = 内容太长。一道题最多 1 MB。
element-bad-record = 这不是第 2 版格式的题目存档。
element-diagnosis = { $message }
element-repair = { $text }
element-other-repair = 无解。这样改也能得到唯一解：{ $repair }。
element-error = { $message }
element-no-hint = 暂时无法提示。{ $reason }
element-hint-where = { $where }
element-hint-technique = { $technique }。{ $where }
element-hint-step = { $technique }。{ $text }

element-keypad = 数字键盘
element-erase = 擦除
element-skip = 跳过
element-blank = 留空
element-pens = 填写方式
element-clue = 已知数
element-answer = 填数
element-notes = 笔记
element-undo = 撤销
element-redo = 重做
element-clear = 清空
element-paste = 粘贴
element-rules = 规则
element-hint = 提示
element-check = 检查
element-reveal = 揭晓一格
element-start = 开始
element-restart = 重来
element-fill = 填满笔记
element-time = 用时
element-cancel = 取消
element-retry = 重试
element-more = 换一种（{ $number }/{ $count }）
element-close = 关闭
element-show-solutions = 查看各解
element-show-possible = 可填数字
element-suggest = 建议补数
element-add-clue = 在 { $cell } 填 { $digit }
element-remove-rules = 去掉规则
element-previous = 上一个
element-next = 下一个
element-ask-technique = 用什么技巧？
element-ask-step = 看这一步
element-apply = 应用

element-text-label = 题目的文本或链接
element-read = 读取
element-open-file = 打开文件
element-size = 大小
element-boxes = 宫
element-jigsaw = 锯齿
element-symbols = 数字
element-no-diagonals = 无
element-both = 两条
element-down = 主对角线
element-up = 副对角线
element-draw = 在盘面上绘制
element-cages = 笼
element-regions = 锯齿宫
element-extra-regions = 额外区域
element-variants = 变型
element-list = 清单
element-select-help = 点按或拖动来选格，也可用空格键或 Shift 加方向键。
element-paint-help = 点按或拖动来涂格，也可逐格输入宫的编号。
element-brush = 宫
element-brush-option = { $number }：{ $count }/{ $size } 格
element-sum = 和
element-add = 添加
element-remove = 删除
element-done = 完成
