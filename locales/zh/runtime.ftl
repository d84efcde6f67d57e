### Model-translated from the English file of this name.

not-loaded = 求解器加载失败，请检查网络后重试。
http-status = 求解器加载失败：{ $place } 返回了 HTTP 状态码 { $status }。
not-a-module = 求解器加载失败：WebAssembly 文件已损坏，或浏览器版本过旧。
other-version = 提供的 { $name } 与求解器脚本的版本不一致。
no-webassembly = 求解器需要 WebAssembly，但此浏览器不支持或已将其关闭。“锁定模式”等安全设置会关闭它。
webassembly-forbidden = 求解器需要 WebAssembly，但此页面禁止使用。页面的 Content-Security-Policy 须在 script-src 中加入 'wasm-unsafe-eval'。

solver-failed = 求解器出错：{ $reason }
worker-failed = 工作线程出错：{ $reason }。
worker-ended = 工作线程已终止。

value-of-kind = { $kind } 类型的值
input-not-puzzle = 题目须是文本、字节、数组或 Puzzle 对象，实际传入：{ $value }。
input-too-deep = 题目过大，或嵌套过深。
input-cannot-hold = 题目的 { $place } 处有不允许的值：{ $value }。
style-not-string = 输出格式须是字符串，实际传入：{ $value }。
not-a-file = 文件须是文本、字节或 Blob，实际传入：{ $value }。
file-unreadable = 无法读取文件，它可能已被移动或修改。
no-record = 这批结果共 { $length } 条，没有这个下标：{ $index }。
options-not-object = 选项须是对象，实际传入：{ $value }。
option-unknown = lowbit-sudoku 已忽略未知选项“{ $name }”。是不是想写“{ $nearest }”？
option-wrong = 选项 { $name } 须是{ $wanted }，实际传入：{ $value }。
wanted-amount = 非负整数
wanted-between = 从 { $least } 到 { $most } 的整数
wanted-boolean = 布尔值（true 或 false）
wanted-function = 函数
wanted-language = 语言标签（如 "en"、"zh-CN"）
wanted-name = 名称字符串
wanted-names = 由名称组成的数组
wanted-text = 文本
wanted-signal = 一个 AbortSignal
