<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Iris</source>
        <translation>鸢尾花</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>葡萄酒</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>手写数字</translation>
    </message>
    <message>
        <source>sepal length (cm)</source>
        <translation>花萼长度 (cm)</translation>
    </message>
    <message>
        <source>sepal width (cm)</source>
        <translation>花萼宽度 (cm)</translation>
    </message>
    <message>
        <source>petal length (cm)</source>
        <translation>花瓣长度 (cm)</translation>
    </message>
    <message>
        <source>petal width (cm)</source>
        <translation>花瓣宽度 (cm)</translation>
    </message>
    <message>
        <source>species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>setosa</source>
        <translation>山鸢尾</translation>
    </message>
    <message>
        <source>versicolor</source>
        <translation>变色鸢尾</translation>
    </message>
    <message>
        <source>virginica</source>
        <translation>维吉尼亚鸢尾</translation>
    </message>
    <message>
        <source>bill_length_mm</source>
        <translation>喙长 (mm)</translation>
    </message>
    <message>
        <source>flipper_length_mm</source>
        <translation>鳍长 (mm)</translation>
    </message>
    <message>
        <source>bill_depth_mm</source>
        <translation>喙厚 (mm)</translation>
    </message>
    <message>
        <source>body_mass_g</source>
        <translation>体重 (g)</translation>
    </message>
    <message>
        <source>Adelie</source>
        <translation>阿德利企鹅</translation>
    </message>
    <message>
        <source>Chinstrap</source>
        <translation>帽带企鹅</translation>
    </message>
    <message>
        <source>Gentoo</source>
        <translation>巴布亚企鹅</translation>
    </message>
    <message>
        <source>alcohol</source>
        <translation>酒精</translation>
    </message>
    <message>
        <source>malic_acid</source>
        <translation>苹果酸</translation>
    </message>
    <message>
        <source>ash</source>
        <translation>灰分</translation>
    </message>
    <message>
        <source>alcalinity_of_ash</source>
        <translation>灰分碱度</translation>
    </message>
    <message>
        <source>magnesium</source>
        <translation>镁</translation>
    </message>
    <message>
        <source>total_phenols</source>
        <translation>总酚</translation>
    </message>
    <message>
        <source>flavanoids</source>
        <translation>类黄酮</translation>
    </message>
    <message>
        <source>nonflavanoid_phenols</source>
        <translation>非类黄酮酚</translation>
    </message>
    <message>
        <source>proanthocyanins</source>
        <translation>原花青素</translation>
    </message>
    <message>
        <source>color_intensity</source>
        <translation>颜色强度</translation>
    </message>
    <message>
        <source>hue</source>
        <translation>色调</translation>
    </message>
    <message>
        <source>od280/od315_of_diluted_wines</source>
        <translation>稀释酒的 OD280/OD315</translation>
    </message>
    <message>
        <source>proline</source>
        <translation>脯氨酸</translation>
    </message>
    <message>
        <source>cultivar</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>outlook</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>humidity</source>
        <translation>湿度</translation>
    </message>
    <message>
        <source>windy</source>
        <translation>有风</translation>
    </message>
    <message>
        <source>play</source>
        <translation>打球</translation>
    </message>
    <message>
        <source>links</source>
        <translation>链接数</translation>
    </message>
    <message>
        <source>“free”</source>
        <translation>“免费”</translation>
    </message>
    <message>
        <source>capitals</source>
        <translation>大写字母</translation>
    </message>
    <message>
        <source>not spam</source>
        <translation>正常邮件</translation>
    </message>
    <message>
        <source>spam</source>
        <translation>垃圾邮件</translation>
    </message>
    <message>
        <source>area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>age</source>
        <translation>房龄</translation>
    </message>
    <message>
        <source>height_m</source>
        <translation>高度 (m)</translation>
    </message>
    <message>
        <source>length_m</source>
        <translation>长度 (m)</translation>
    </message>
    <message>
        <source>mass_g</source>
        <translation>质量 (g)</translation>
    </message>
    <message>
        <source>sunny</source>
        <translation>晴</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>阴</translation>
    </message>
    <message>
        <source>rainy</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>hot</source>
        <translation>热</translation>
    </message>
    <message>
        <source>mild</source>
        <translation>温和</translation>
    </message>
    <message>
        <source>cool</source>
        <translation>凉</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>TRUE</source>
        <translation>有</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>无</translation>
    </message>
    <message>
        <source>digit</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>not valid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>pixel_{row}_{column}</source>
        <translation>像素_{row}_{column}</translation>
    </message>
    <message>
        <source>There is no kind “{given}”. The kinds are: {kinds}.</source>
        <translation>没有“{given}”这种类型。可用的类型：{kinds}。</translation>
    </message>
    <message>
        <source>There is no column “{name}”. Give a position from 1 to {count}, or one of: {names}.</source>
        <translation>没有名为“{name}”的列。请给出 1 到 {count} 的位置，或以下之一：{names}。</translation>
    </message>
    <message>
        <source>Choose the target: the column that the model is to predict.</source>
        <translation>请选择目标列，即模型要预测的那一列。</translation>
    </message>
    <message>
        <source>No row is complete in the chosen columns. “{name}” has the most gaps.</source>
        <translation>所选各列中没有一行是完整的。“{name}”的缺失值最多。</translation>
    </message>
    <message>
        <source>The column “{name}” has no value to fill its gaps from. Leave it out.</source>
        <translation>“{name}”列没有任何值可用来填补缺失。请不要选用它。</translation>
    </message>
    <message>
        <source>This tab does not use a table.</source>
        <translation>此选项卡不使用表格。</translation>
    </message>
    <message>
        <source>“{name}” cannot be both an input and the target.</source>
        <translation>“{name}”不能既是输入又是目标。</translation>
    </message>
    <message>
        <source>Choose one column of text as the input.</source>
        <translation>请选择一列文本作为输入。</translation>
    </message>
    <message>
        <source>No column holds numbers. Check the separator and the decimal mark.</source>
        <translation>没有一列是数值。请检查分隔符和小数点。</translation>
    </message>
    <message>
        <source>No column holds numbers. Choose the categories that are to be inputs.</source>
        <translation>没有数值列。请选择要作为输入的类别型列。</translation>
    </message>
    <message>
        <source>Choose at least one column as an input.</source>
        <translation>请至少选择一列作为输入。</translation>
    </message>
    <message>
        <source>Line {line}: “{word}” in the column “{name}” is not a date. Correct it, or name it as a mark for a missing value.</source>
        <translation>第 {line} 行：列“{name}”中的“{word}”不是日期。请更正，或将它指定为缺失值标记。</translation>
    </message>
    <message>
        <source>Line {line}: “{word}” in the column “{name}” is not a number. Correct it, or name it as a mark for a missing value.</source>
        <translation>第 {line} 行：“{name}”列中的“{word}”不是数值。请改正，或把它指定为缺失值标记。</translation>
    </message>
    <message>
        <source>Line {line}: “{word}” in the column “{name}” is the first of {count:,} cells that are not numbers. Correct them, check the decimal mark, or name them as marks for missing values.</source>
        <translation>第 {line} 行：“{name}”列中的“{word}”是 {count:,} 个非数值单元格中的第一个。请改正、检查小数点，或把它们指定为缺失值标记。</translation>
    </message>
    <message>
        <source>The column “{name}” holds text, such as “{word}” on line {line}. Numbers are needed.</source>
        <translation>“{name}”列含有文本，如第 {line} 行的“{word}”。这里需要数值。</translation>
    </message>
    <message>
        <source>Line {line}: the number in the column “{name}” is beyond ±1e100, which is too large.</source>
        <translation>第 {line} 行：“{name}”列中的数超出 ±1e100，太大了。</translation>
    </message>
    <message>
        <source>The column “{name}” has {count:,} different values. Classes or groups can be at most {most}.</source>
        <translation>“{name}”列有 {count:,} 个不同的值。类别或分组最多 {most} 个。</translation>
    </message>
    <message>
        <source>“{name}” has more than {most:,} pixels. Save a smaller copy, and open that.</source>
        <translation>“{name}”超过 {most:,} 像素。请另存一份较小的再打开。</translation>
    </message>
    <message>
        <source>“{name}” is not a PNG, JPEG, GIF, BMP, WebP or TIFF picture.</source>
        <translation>“{name}”不是 PNG、JPEG、GIF、BMP、WebP 或 TIFF 图片。</translation>
    </message>
    <message>
        <source>The picture “{name}” cannot be read: {reason}.</source>
        <translation>无法读取图片“{name}”：{reason}。</translation>
    </message>
    <message>
        <source>The picture is scaled down to {count:,} pixels.</source>
        <translation>图片已缩小到 {count:,} 个像素。</translation>
    </message>
    <message>
        <source>Grey levels from {black} to {white} are read as 0 to 255.</source>
        <translation>灰度 {black} 至 {white} 已换算为 0 至 255。</translation>
    </message>
    <message>
        <source>Pixels without a value are read as black.</source>
        <translation>没有数值的像素按黑色读取。</translation>
    </message>
    <message>
        <source>Line {line} has an unpaired quotation mark, so all are read as plain text.</source>
        <translation>第 {line} 行有不成对的引号，因此所有引号都按普通文字读取。</translation>
    </message>
    <message>
        <source>“{path}” cannot be opened: {reason}.</source>
        <translation>无法打开“{path}”：{reason}。</translation>
    </message>
    <message>
        <source>The encoding is a guess, {encoding}: if “{word}” looks garbled, choose another.</source>
        <translation>编码推测为 {encoding}：如果“{word}”是乱码，请换一种编码。</translation>
    </message>
    <message>
        <source>The decimal mark is a guess: 1,5 is one and a half.</source>
        <translation>小数点推测为逗号：1,5 即 1.5。</translation>
    </message>
    <message>
        <source>There is no table in this file: it has no rows.</source>
        <translation>此文件中没有表格：一行也没有。</translation>
    </message>
    <message>
        <source>The separator must be one plain character, not “{given}”.</source>
        <translation>分隔符必须是单个普通字符，不能是“{given}”。</translation>
    </message>
    <message>
        <source>The decimal mark is “.” or “,”, not “{given}”.</source>
        <translation>小数点只能是“.”或“,”，不能是“{given}”。</translation>
    </message>
    <message>
        <source>This zip holds {count:,} files. Unpack it, and open one.</source>
        <translation>此 zip 压缩包含有 {count:,} 个文件。请先解压，再打开其中一个。</translation>
    </message>
    <message>
        <source>The file cannot be unpacked. It may be damaged or have a password.</source>
        <translation>无法解压此文件。它可能已损坏或设有密码。</translation>
    </message>
    <message>
        <source>The format {name} cannot be read. Save the table as CSV.</source>
        <translation>无法读取 {name} 格式。请将表格另存为 CSV。</translation>
    </message>
    <message>
        <source>This is neither a text file nor a workbook, or its encoding must be chosen.</source>
        <translation>这既不是文本文件，也不是工作簿；或者需要手动选择编码。</translation>
    </message>
    <message>
        <source>There is no encoding named “{name}”.</source>
        <translation>没有名为“{name}”的编码。</translation>
    </message>
    <message>
        <source>Line {line} is not {encoding} text. Choose the file&apos;s encoding.</source>
        <translation>第 {line} 行不是 {encoding} 文本。请选择文件的编码。</translation>
    </message>
    <message>
        <source>This ARFF file has no attributes, or no rows after “@data”.</source>
        <translation>此 ARFF 文件没有属性，或“@data”之后没有数据行。</translation>
    </message>
    <message>
        <source>Line {line} is not valid ARFF: “{text}”.</source>
        <translation>第 {line} 行不是有效的 ARFF：“{text}”。</translation>
    </message>
    <message>
        <source>Line {line} gives its row a weight. ARFF row weights cannot be used: remove them.</source>
        <translation>第 {line} 行带有权重。不支持 ARFF 行权重，请将其删除。</translation>
    </message>
    <message>
        <source>The column “{name}” is read without its unit, “{unit}”.</source>
        <translation>读取“{name}”列时去掉了单位“{unit}”。</translation>
    </message>
    <message>
        <source>The column “{name}” has its own decimal mark, “{mark}”.</source>
        <translation>“{name}”列使用自己的小数点“{mark}”。</translation>
    </message>
    <message>
        <source>Line {line}: “{cell}” could have decimals or thousands. Choose the decimal mark.</source>
        <translation>第 {line} 行：“{cell}”中的符号可能是小数点，也可能是千位分隔符。请选择小数点。</translation>
    </message>
    <message>
        <source>“{word}” in “{name}” is read as missing. To keep it, use “Not missing” (--keep).</source>
        <translation>“{name}”列中的“{word}”按缺失值读取。如需保留，请填入“不算缺失”（--keep）。</translation>
    </message>
    <message>
        <source>“{word}” is no declared value of the column “{name}”.</source>
        <translation>“{word}”不在“{name}”列声明的取值之中。</translation>
    </message>
    <message>
        <source>There is a header, but no rows below it.</source>
        <translation>只有表头，下面没有数据行。</translation>
    </message>
    <message>
        <source>The separator is a guess: “{mark}”.</source>
        <translation>分隔符推测为“{mark}”。</translation>
    </message>
    <message>
        <source>The first column has no name, and is read as row names.</source>
        <translation>第一列没有列名，按行名读取。</translation>
    </message>
    <message>
        <source>No header is found: line {line} is a row.</source>
        <translation>未找到表头：第 {line} 行按数据读取。</translation>
    </message>
    <message>
        <source>Line {line}: “{cell}” could be one number or two. Choose the separator: a comma for two, or a semicolon for one.</source>
        <translation>第 {line} 行：“{cell}”可能是一个数，也可能是两个。请选择分隔符：两个数选逗号，一个数选分号。</translation>
    </message>
    <message>
        <source>Line {line} is left out: “{text}”.</source>
        <translation>已略去第 {line} 行：“{text}”。</translation>
    </message>
    <message>
        <source>Further lines left out, up to line {line}: {count:,}.</source>
        <translation>到第 {line} 行为止，另略去 {count:,} 行。</translation>
    </message>
    <message>
        <source>Further notes on columns: {count:,}.</source>
        <translation>另有 {count:,} 条关于列的说明。</translation>
    </message>
    <message>
        <source>In “{name}”, spellings that differ only in case are one class: {words}.</source>
        <translation>“{name}”列中，仅大小写不同的写法算作同一类别：{words}。</translation>
    </message>
    <message>
        <source>In “{name}”, spellings that differ only in case are one category: {words}.</source>
        <translation>在“{name}”中，仅大小写不同的写法算作同一个类别：{words}。</translation>
    </message>
    <message>
        <source>The column “{name}” is not used: “{word}” on line {line} is not a number.</source>
        <translation>未使用“{name}”列：第 {line} 行的“{word}”不是数。</translation>
    </message>
    <message>
        <source>The column “{name}” has cells that are no dates, such as “{word}” on line {line}.</source>
        <translation>列“{name}”中有不是日期的单元格，例如第 {line} 行的“{word}”。</translation>
    </message>
    <message>
        <source>The column “{name}” has words among its numbers, such as “{word}” on line {line}.</source>
        <translation>“{name}”列的数中夹有文字，如第 {line} 行的“{word}”。</translation>
    </message>
    <message>
        <source>The target is a guess: “{name}”.</source>
        <translation>目标列推测为“{name}”。</translation>
    </message>
    <message>
        <source>Columns not used: {names}.</source>
        <translation>未使用的列：{names}。</translation>
    </message>
    <message>
        <source>Rows skipped for a missing value in {names}: {count:,}. Their lines: {lines}.</source>
        <translation>因 {names} 缺失而跳过 {count:,} 行。行号：{lines}。</translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of {most} MB.</source>
        <translation>文件解压后超过了 {most} MB 的上限。</translation>
    </message>
    <message>
        <source>The file holds {size:,} MB. The limit is {most} MB.</source>
        <translation>文件有 {size:,} MB，上限是 {most} MB。</translation>
    </message>
    <message>
        <source>The table has {count:,} rows. The limit is {most:,}.</source>
        <translation>表格有 {count:,} 行，上限是 {most:,}。</translation>
    </message>
    <message>
        <source>The table has {count:,} columns. The limit is {most:,}.</source>
        <translation>表格有 {count:,} 列，上限是 {most:,}。</translation>
    </message>
    <message>
        <source>The table has {count:,} cells. The limit is {most:,}.</source>
        <translation>表格有 {count:,} 个单元格，上限是 {most:,}。</translation>
    </message>
    <message>
        <source>Line {line} has a quotation mark that is not closed at the end of its cell.</source>
        <translation>第 {line} 行有一个引号没有在单元格末尾闭合。</translation>
    </message>
    <message>
        <source>Line {line} is too short: it has {count} of the table&apos;s {width} cells.</source>
        <translation>第 {line} 行太短：表格每行有 {width} 个单元格，它只有 {count} 个。</translation>
    </message>
    <message>
        <source>Line {line} has a quotation mark that makes one cell of the rows up to line {last}. Remove it, or put its whole cell in quotation marks and double it.</source>
        <translation>第 {line} 行的一个引号把直到第 {last} 行的内容并成了一个单元格。请删除它，或给整个单元格加上引号并把它写成两个引号。</translation>
    </message>
    <message>
        <source>Rows are wider than the header: line {line} has {count} cells for {width} names. A decimal comma, or a separator in unquoted text, may have split a cell.</source>
        <translation>数据行比表头宽：第 {line} 行有 {count} 个单元格，而列名只有 {width} 个。可能是作小数点的逗号，或未加引号的文本中的分隔符把单元格拆开了。</translation>
    </message>
    <message>
        <source>Line {line} may be a summary, but is read as a row: “{text}”.</source>
        <translation>第 {line} 行可能是汇总，但按数据读取：“{text}”。</translation>
    </message>
    <message>
        <source>Line {line} has {count} cells, but the other rows have {width}.</source>
        <translation>第 {line} 行有 {count} 个单元格，而其他行有 {width} 个。</translation>
    </message>
    <message>
        <source>This is not a workbook that can be read. It may be damaged or have a password.</source>
        <translation>无法读取此工作簿。它可能已损坏或设有密码。</translation>
    </message>
    <message>
        <source>Of several sheets, “{sheet}” is read.</source>
        <translation>有多个工作表，读取的是“{sheet}”。</translation>
    </message>
    <message>
        <source>A cell that is merged over several rows counts for each of them.</source>
        <translation>跨行合并的单元格，其值用于其中每一行。</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {names}.</source>
        <translation>没有名为“{name}”的工作表。现有的工作表：{names}。</translation>
    </message>
    <message>
        <source>Each string needs a class.</source>
        <translation>每个字符串都需要一个类别。</translation>
    </message>
    <message>
        <source>Type a string first: an empty one has no features.</source>
        <translation>请先输入字符串：空字符串没有特征。</translation>
    </message>
    <message>
        <source>There can be at most {most} classes.</source>
        <translation>类别最多 {most} 个。</translation>
    </message>
    <message>
        <source>Sheet “{sheet}”: {cause}</source>
        <translation>工作表“{sheet}”：{cause}</translation>
    </message>
    <message>
        <source>“{text}” could have decimals or thousands. Type it without the comma.</source>
        <translation>“{text}”中的逗号可能是小数点，也可能是千位分隔符。请不用逗号重新输入。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>the training median</source>
        <translation>训练集的中位数</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别型</translation>
    </message>
    <message>
        <source>the most common in training</source>
        <translation>训练集中最常见的值</translation>
    </message>
    <message>
        <source>Yes/no</source>
        <translation>是/否</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>“{text}”不是数值。</translation>
    </message>
    <message>
        <source>“{text}” is too large to compute with.</source>
        <translation>“{text}”太大，无法计算。</translation>
    </message>
    <message>
        <source>The new rows lack these columns: {names}. They have: {present}.</source>
        <translation>新数据缺少这些列：{names}。现有的列：{present}。</translation>
    </message>
    <message>
        <source>The model knows no such class: {words}.</source>
        <translation>模型不认识这些类别：{words}。</translation>
    </message>
    <message>
        <source>A point here has {count} values ({names}), not {given}.</source>
        <translation>这里每个点有 {count} 个值（{names}），而不是 {given} 个。</translation>
    </message>
    <message>
        <source>In “{name}”, {value} lies far outside the training rows ({low} to {high}), so the prediction may be far off.</source>
        <translation>“{name}”中的 {value} 远在训练行的范围（{low} 至 {high}）之外，预测可能偏差很大。</translation>
    </message>
    <message>
        <source>Gaps filled from the training rows: {columns}.</source>
        <translation>已按训练集填补缺失值：{columns}。</translation>
    </message>
    <message>
        <source>In “{name}”, no training row has {words}, so the model knows nothing of it. Number of such rows: {count:,}.</source>
        <translation>在“{name}”中，没有训练行取值为 {words}，因此模型对它一无所知。这样的行共 {count:,} 行。</translation>
    </message>
    <message>
        <source>“{text}” is no value of “{name}”, which has: {values}.</source>
        <translation>“{text}”不是“{name}”的取值。它的取值有：{values}。</translation>
    </message>
    <message>
        <source>“{text}” is no clear date for “{name}”. Write it like {example}.</source>
        <translation>“{text}”不是“{name}”的明确日期。请写成 {example} 的样子。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy some rows first.</source>
        <translation>没有可粘贴的文本。请先复制几行。</translation>
    </message>
    <message>
        <source>Paste at most {most:,} rows here. Open more as a file.</source>
        <translation>这里最多粘贴 {most:,} 行。更多的请作为文件打开。</translation>
    </message>
    <message>
        <source>The pasted points do not all have the same number of values.</source>
        <translation>粘贴的各点所含的值的个数不一致。</translation>
    </message>
    <message>
        <source>Each point needs a class.</source>
        <translation>每个点都需要一个类别。</translation>
    </message>
    <message>
        <source>Each point needs a class, and “{text}” marks a missing one.</source>
        <translation>每个点都需要类别，而“{text}”表示缺失。</translation>
    </message>
    <message>
        <source>The file is for another homework, or another version of this one.</source>
        <translation>这个文件属于另一份作业，或是本作业的另一个版本。</translation>
    </message>
    <message>
        <source>Step {step}: {cause}</source>
        <translation>第 {step} 步：{cause}</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>未作答。</translation>
    </message>
    <message>
        <source>The run is from another tab.</source>
        <translation>这次运行来自另一个标签页。</translation>
    </message>
    <message>
        <source>Changed, so no points. {cause}</source>
        <translation>已被改动，不得分。{cause}</translation>
    </message>
    <message>
        <source>{name} is not a folder.</source>
        <translation>{name} 不是文件夹。</translation>
    </message>
    <message>
        <source>{name} holds more than {most:,} files.</source>
        <translation>{name} 中的文件超过 {most:,} 个。</translation>
    </message>
    <message>
        <source>Duplicate ID: also in {file}.</source>
        <translation>学号重复：也出现在 {file} 中。</translation>
    </message>
    <message>
        <source>Its points, painting or state do not fit the experiment.</source>
        <translation>其中的数据点、笔画或状态与实验不符。</translation>
    </message>
    <message>
        <source>The text quotes {quote}, but {path} is {value}.</source>
        <translation>文中引用了 {quote}，但 {path} 是 {value}。</translation>
    </message>
    <message>
        <source>There is no figure “{metric}”. The figures are: {known}.</source>
        <translation>没有名为“{metric}”的指标。现有的指标：{known}。</translation>
    </message>
    <message>
        <source>The goal is already met at the start.</source>
        <translation>目标在一开始就已达成。</translation>
    </message>
    <message>
        <source>The solution does not meet the goal: {found}.</source>
        <translation>解答没有达成目标：{found}。</translation>
    </message>
    <message>
        <source>Give one reason for each choice, and an empty one for the right choice.</source>
        <translation>请为每个选项写一条理由，正确选项的理由留空。</translation>
    </message>
    <message>
        <source>The slip {number} is not a wrong number here.</source>
        <translation>常见错误 {number} 在这里并不是错误的数值。</translation>
    </message>
    <message>
        <source>There is no row {row} to select.</source>
        <translation>没有第 {row} 行可供选择。</translation>
    </message>
    <message>
        <source>A sealed goal belongs in the students&apos; copy of a homework.</source>
        <translation>隐去答案的目标只能出现在作业的学生版中。</translation>
    </message>
    <message>
        <source>The solution does what the step forbids. {cause}</source>
        <translation>解答做了这一步禁止的事。{cause}</translation>
    </message>
    <message>
        <source>{place} is missing.</source>
        <translation>缺少 {place}。</translation>
    </message>
    <message>
        <source>{place} is not a field of a lesson.</source>
        <translation>{place} 不是课程的字段。</translation>
    </message>
    <message>
        <source>{place} needs one of: {fields}.</source>
        <translation>{place} 需要以下之一：{fields}。</translation>
    </message>
    <message>
        <source>{place} cannot be {given} ({why}).</source>
        <translation>{place} 不能是 {given}（{why}）。</translation>
    </message>
    <message>
        <source>{name} is larger than a lesson can be, {most} MB.</source>
        <translation>{name} 超过了课程文件的上限 {most} MB。</translation>
    </message>
    <message>
        <source>{name} could not be read: {cause}.</source>
        <translation>无法读取 {name}：{cause}。</translation>
    </message>
    <message>
        <source>The file is from a newer ML Playground. Update the app.</source>
        <translation>这个文件来自更新版本的 ML Playground。请更新应用。</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>文件已损坏。</translation>
    </message>
    <message>
        <source>The file is not a hand-in.</source>
        <translation>这个文件不是提交的作业。</translation>
    </message>
    <message>
        <source>{name} is not UTF-8 text. Save it again as UTF-8.</source>
        <translation>{name} 不是 UTF-8 文本。请以 UTF-8 重新保存。</translation>
    </message>
    <message>
        <source>{name} is not valid TOML: {cause}.</source>
        <translation>{name} 不是有效的 TOML：{cause}。</translation>
    </message>
    <message>
        <source>{name}: {cause}</source>
        <translation>{name}：{cause}</translation>
    </message>
    <message>
        <source>A lesson holds at most {most:,} numbers of your own data, and this has {count:,}.</source>
        <translation>课程最多容纳 {most:,} 个自有数据的数值，而这里有 {count:,} 个。</translation>
    </message>
    <message>
        <source>The solution must be in the same tab as its step.</source>
        <translation>解答必须与它的步骤在同一个标签页中。</translation>
    </message>
    <message>
        <source>The first step needs an experiment.</source>
        <translation>第一步需要一个实验。</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>Tanh</source>
        <translation>Tanh</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>Leaky ReLU</source>
        <translation>Leaky ReLU</translation>
    </message>
    <message>
        <source>GELU</source>
        <translation>GELU</translation>
    </message>
    <message>
        <source>Softplus</source>
        <translation>Softplus</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>逻辑损失</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>合页损失</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>平方损失</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>绝对损失</translation>
    </message>
    <message>
        <source>Huber</source>
        <translation>Huber 损失</translation>
    </message>
    <message>
        <source>Xavier</source>
        <translation>Xavier</translation>
    </message>
    <message>
        <source>He</source>
        <translation>He</translation>
    </message>
    <message>
        <source>Small random</source>
        <translation>小随机数</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>全零</translation>
    </message>
    <message>
        <source>SGD</source>
        <translation>SGD</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Adagrad</source>
        <translation>Adagrad</translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation>RMSProp</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>LASSO (L1)</source>
        <translation>LASSO (L1)</translation>
    </message>
    <message>
        <source>Ridge (L2)</source>
        <translation>岭回归 (L2)</translation>
    </message>
    <message>
        <source>Elastic net</source>
        <translation>弹性网络</translation>
    </message>
    <message>
        <source>ends with “{blank}”</source>
        <translation>以“{blank}”结尾</translation>
    </message>
    <message>
        <source>contains “{blank}”</source>
        <translation>含有“{blank}”</translation>
    </message>
    <message>
        <source>length &gt; {blank}</source>
        <translation>长度 &gt; {blank}</translation>
    </message>
    <message>
        <source>word “{blank}”</source>
        <translation>词“{blank}”</translation>
    </message>
    <message>
        <source>n-gram “{blank}”</source>
        <translation>n 元组“{blank}”</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>DBSCAN</source>
        <translation>DBSCAN</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>数据点</translation>
    </message>
    <message>
        <source>How many points are generated.</source>
        <translation>生成多少个点。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>How far generated points scatter around their pattern.</source>
        <translation>生成的点偏离其规律的程度。</translation>
    </message>
    <message>
        <source>Step against the gradient: subtract it.</source>
        <translation>要逆着梯度走：把它减去。</translation>
    </message>
    <message>
        <source>The model f(x) = w·x has w = {w}. Take one step of batch descent on the mean squared loss, with η = {rate}. The points (x, y) are {points}.</source>
        <translation>模型 f(x) = w·x 中 w = {w}。对平均平方损失做一步批量梯度下降，η = {rate}。各点 (x, y) 为 {points}。</translation>
    </message>
    <message>
        <source>New w</source>
        <translation>新的 w</translation>
    </message>
    <message>
        <source>The second step keeps 0.9 of the first.</source>
        <translation>第二步还保留第一步的 0.9 倍。</translation>
    </message>
    <message>
        <source>A weight starts at w = {w}. It takes two steps with momentum 0.9 and η = {rate}, and meets the gradients {first} and then {second}.</source>
        <translation>一个权重从 w = {w} 出发，以动量 0.9、η = {rate} 走两步，先后遇到的梯度是 {first} 和 {second}。</translation>
    </message>
    <message>
        <source>w after one step</source>
        <translation>一步之后的 w</translation>
    </message>
    <message>
        <source>w after two steps</source>
        <translation>两步之后的 w</translation>
    </message>
    <message>
        <source>The bias is never penalized.</source>
        <translation>偏置从不受惩罚。</translation>
    </message>
    <message>
        <source>A model with w = {w} and b = {b} has a training loss of {loss}. What is the loss plus the penalty, with λ = {strength}?</source>
        <translation>某模型的 w = {w}，b = {b}，训练损失为 {loss}。取 λ = {strength}，损失加上惩罚项是多少？</translation>
    </message>
    <message>
        <source>Square it.</source>
        <translation>还要平方。</translation>
    </message>
    <message>
        <source>A model is fitted to four samples. At one point the four fits predict {fits}, and the true value is {truth}.</source>
        <translation>把一个模型分别拟合到四份样本上。在某一点，四次拟合的预测是 {fits}，真实值是 {truth}。</translation>
    </message>
    <message>
        <source>Divide by n here, not by n − 1.</source>
        <translation>这里除以 n，而不是 n − 1。</translation>
    </message>
    <message>
        <source>That is the variance. Take its root.</source>
        <translation>这是方差，还要开平方。</translation>
    </message>
    <message>
        <source>A column&apos;s training values are {train}. Standardize the test value {test}.</source>
        <translation>某列的训练值为 {train}。请把测试值 {test} 标准化。</translation>
    </message>
    <message>
        <source>From the training rows alone</source>
        <translation>只用训练行计算</translation>
    </message>
    <message>
        <source>The run stopped at step {step:,}, short of the optimum. Run it further, lower c, or set standardize=true.</source>
        <translation>运行在第 {step:,} 步停止，尚未达到最优。请继续运行、减小 c，或设置 standardize=true。</translation>
    </message>
    <message>
        <source>Standardize</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>The columns differ so much in scale that the widest decides alone.</source>
        <translation>各列的尺度相差太大，结果只由范围最宽的一列决定。</translation>
    </message>
    <message>
        <source>The steps are tiny, because the columns hold large numbers.</source>
        <translation>各列的数值很大，所以每一步都极小。</translation>
    </message>
    <message>
        <source>The steps are slow: the classes overlap, and C is large.</source>
        <translation>进展缓慢：类别相互重叠，而 C 又很大。</translation>
    </message>
    <message>
        <source>Set C to {c:g}</source>
        <translation>将 C 设为 {c:g}</translation>
    </message>
    <message>
        <source>Set γ to {gamma:g}</source>
        <translation>将 γ 设为 {gamma:g}</translation>
    </message>
    <message>
        <source>Use the RBF kernel</source>
        <translation>使用 RBF 核</translation>
    </message>
    <message>
        <source>Underfitting: the best boundary of this kind gets {share:.0%} of the training points wrong.</source>
        <translation>欠拟合：这类边界中最好的一条也分错了 {share:.0%} 的训练点。</translation>
    </message>
    <message>
        <source>The baseline always answers the most common class.</source>
        <translation>基线总是回答最常见的类别。</translation>
    </message>
    <message>
        <source>Of 100 rows, {positives} are positive. In five folds of 20 rows, a model gets {right} right.</source>
        <translation>100 行中有 {positives} 行是正类。分成五折，每折 20 行，某模型在各折上分别答对 {right} 行。</translation>
    </message>
    <message>
        <source>Mean accuracy</source>
        <translation>平均准确率</translation>
    </message>
    <message>
        <source>The baseline&apos;s accuracy</source>
        <translation>基线的准确率</translation>
    </message>
    <message>
        <source>The most common class</source>
        <translation>最常见的类别</translation>
    </message>
    <message>
        <source>Shift and scale each column to mean 0 and standard deviation 1.</source>
        <translation>把每一列平移并缩放为均值 0、标准差 1。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same data, split, start and batch order.</source>
        <translation>相同的种子给出相同的数据、划分、初始值和批次顺序。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Steps per second while playing.</source>
        <translation>播放时每秒的步数。</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>There is no setting “{key}”. Did you mean {close}?</source>
        <translation>没有名为“{key}”的设置。你是想用 {close} 吗？</translation>
    </message>
    <message>
        <source>There is no setting “{key}”. The settings are: {known}.</source>
        <translation>没有名为“{key}”的设置。现有的设置：{known}。</translation>
    </message>
    <message>
        <source>{key} must be {allowed}, not “{given}”.</source>
        <translation>{key} 必须是{allowed}，不能是“{given}”。</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>以下之一：{choices}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation> true 或 false</translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation> {low} 到 {high} 的整数</translation>
    </message>
    <message>
        <source>a number from {low} to {high}</source>
        <translation> {low} 到 {high} 的数</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>一个数</translation>
    </message>
    <message>
        <source>{item} or {word}</source>
        <translation>{item}或 {word}</translation>
    </message>
    <message>
        <source>rows such as 2,3;2,-1, each item {item}</source>
        <translation>形如 2,3;2,-1 的若干行，每项是{item}</translation>
    </message>
    <message>
        <source>a list of {low} to {high} items with commas between, each {item}</source>
        <translation>以逗号分隔的 {low} 到 {high} 项，每项是{item}</translation>
    </message>
    <message>
        <source>a list with commas between, each item {item}</source>
        <translation>以逗号分隔的列表，每项是{item}</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k 均值</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>Backprop</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Two classes of the batch have the same name.</source>
        <translation>批次中有两个类别同名。</translation>
    </message>
    <message>
        <source>Each row of batch needs {count} probabilities, one for each of batch_classes.</source>
        <translation>batch 的每一行需要 {count} 个概率，与 batch_classes 一一对应。</translation>
    </message>
    <message>
        <source>batch_truths needs {rows} numbers from 1 to {count}, one for each row of batch.</source>
        <translation>batch_truths 需要 {rows} 个 1 到 {count} 的数，与 batch 的各行一一对应。</translation>
    </message>
    <message>
        <source>“{name}” is the true class of a row. Change that row before you remove the class.</source>
        <translation>“{name}”是某一行的真实类别。请先修改那一行，再删除此类别。</translation>
    </message>
    <message>
        <source>The Classifier tab cannot run: {reason}</source>
        <translation>分类器选项卡无法运行：{reason}</translation>
    </message>
    <message>
        <source>The model in the Classifier tab has no hidden layers. Choose a network.</source>
        <translation>分类器选项卡中的模型没有隐藏层。请选择神经网络。</translation>
    </message>
    <message>
        <source>The network in the Classifier tab has diverged. Reset it first.</source>
        <translation>分类器选项卡中的网络已发散。请先重置。</translation>
    </message>
    <message>
        <source>There are {targets} targets but {predictions} predictions. Each target needs one.</source>
        <translation>有 {targets} 个真实值，却有 {predictions} 个预测值。两者须一一对应。</translation>
    </message>
    <message>
        <source>Sigmoid, tanh and ReLU</source>
        <translation>Sigmoid、tanh 与 ReLU</translation>
    </message>
    <message>
        <source>ReLU and its relatives</source>
        <translation>ReLU 及其变体</translation>
    </message>
    <message>
        <source>An input of 1000</source>
        <translation>输入为 1000</translation>
    </message>
    <message>
        <source>Vanishing gradient</source>
        <translation>梯度消失</translation>
    </message>
    <message>
        <source>Dead ReLUs</source>
        <translation>ReLU 死亡</translation>
    </message>
    <message>
        <source>Exploding gradient</source>
        <translation>梯度爆炸</translation>
    </message>
    <message>
        <source>30 healthy layers</source>
        <translation>30 个正常的层</translation>
    </message>
    <message>
        <source>Sentiment: scores 2, −1, 1</source>
        <translation>情感：得分 2、−1、1</translation>
    </message>
    <message>
        <source>Scores 1002, 999, 1001</source>
        <translation>得分 1002、999、1001</translation>
    </message>
    <message>
        <source>Scores 0 and 800, the first true</source>
        <translation>得分 0 和 800，第一类为真</translation>
    </message>
    <message>
        <source>Cat, dog, pig: model A</source>
        <translation>猫、狗、猪：模型 A</translation>
    </message>
    <message>
        <source>Cat, dog, pig: model B</source>
        <translation>猫、狗、猪：模型 B</translation>
    </message>
    <message>
        <source>Certain and right, certain and wrong</source>
        <translation>确信且正确，确信却错误</translation>
    </message>
    <message>
        <source>Two overlapping classes</source>
        <translation>两个重叠的类别</translation>
    </message>
    <message>
        <source>Rare positives</source>
        <translation>正例稀少</translation>
    </message>
    <message>
        <source>Counts: TP 2, FP 1, FN 2, TN 5</source>
        <translation>计数：TP 2、FP 1、FN 2、TN 5</translation>
    </message>
    <message>
        <source>Nothing predicted positive</source>
        <translation>没有预测为正的样本</translation>
    </message>
    <message>
        <source>A margin of −1000</source>
        <translation>间隔为 −1000</translation>
    </message>
    <message>
        <source>One outlier</source>
        <translation>一个离群点</translation>
    </message>
    <message>
        <source>The true class is number {place}, but there are only {count} scores.</source>
        <translation>真实类别是第 {place} 类，但只有 {count} 个得分。</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>预测器</translation>
    </message>
    <message>
        <source>A predictor turns an input into a score. For a class, the margin says how right the score is; for a number, the residual says how far off. A loss puts a price on that. Accuracy can hide a rare class, which precision and recall do not.</source>
        <translation>预测器把输入变成得分。对于分类，间隔衡量预测有多正确；对于回归，残差表示差了多少。损失把误差换算成代价。准确率可能掩盖稀有类别，精确率和召回率则不会。</translation>
    </message>
    <message>
        <source>Margin and hinge loss</source>
        <translation>间隔与合页损失</translation>
    </message>
    <message>
        <source>Logistic loss</source>
        <translation>逻辑损失</translation>
    </message>
    <message>
        <source>Squared and absolute loss</source>
        <translation>平方损失与绝对损失</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>精确率与召回率</translation>
    </message>
    <message>
        <source>The gradient points uphill, so each update steps against it. Too small a learning rate crawls, and too large a one overshoots. A small batch gives a cheap, noisy gradient, and momentum averages the noise away.</source>
        <translation>梯度指向上坡方向，所以每次更新都逆着它走。学习率太小则进展缓慢，太大则走过头。小批量给出的梯度便宜但有噪声，动量能把噪声平均掉。</translation>
    </message>
    <message>
        <source>A descent step</source>
        <translation>一步梯度下降</translation>
    </message>
    <message>
        <source>Two steps with momentum</source>
        <translation>带动量的两步</translation>
    </message>
    <message>
        <source>A linear model is linear in its features, not in its input: with squares, bins or words as features it draws curves and reads text. kNN needs no weights, and asks the nearest training points.</source>
        <translation>线性模型是对特征线性，而不是对输入线性：以平方、分箱或词作特征，它就能画出曲线、读懂文本。kNN 不需要权重，只询问最近的训练点。</translation>
    </message>
    <message>
        <source>Quadratic features</source>
        <translation>二次特征</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Neural networks</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>Hidden units learn the features. The forward pass gives scores, softmax makes them probabilities, and cross-entropy prices the true class&apos;s. The backward pass is the chain rule, and a flat activation lets little gradient through.</source>
        <translation>隐藏单元自己学出特征。前向传播给出得分，softmax 把得分变成概率，交叉熵按真实类别的概率计算代价。反向传播就是链式法则；激活函数平坦的地方，梯度几乎传不过去。</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>A forward pass</source>
        <translation>一次前向传播</translation>
    </message>
    <message>
        <source>A backward pass</source>
        <translation>一次反向传播</translation>
    </message>
    <message>
        <source>Generalization</source>
        <translation>泛化</translation>
    </message>
    <message>
        <source>What counts is the error on rows that the model has not seen. A rigid model has bias, and a flexible one variance, which a penalty or more data holds down. Choose on validation rows, and look at the test rows last.</source>
        <translation>真正重要的是模型在没见过的行上的误差。死板的模型偏差大，灵活的模型方差大；惩罚项或更多数据可以压低方差。用验证集做选择，最后才看测试集。</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>惩罚项</translation>
    </message>
    <message>
        <source>Unsupervised learning</source>
        <translation>无监督学习</translation>
    </message>
    <message>
        <source>Without labels, a model looks for structure. k-means assigns points and moves centroids in turn, and can end in a local optimum. PCA keeps the directions of most variance, which are the eigenvectors of the covariance matrix.</source>
        <translation>没有标签时，模型自己寻找结构。k 均值轮流分配各点、移动质心，可能停在局部最优。PCA 保留方差最大的方向，也就是协方差矩阵的特征向量。</translation>
    </message>
    <message>
        <source>A round of k-means</source>
        <translation>一轮 k 均值</translation>
    </message>
    <message>
        <source>A 2 × 2 eigenvector</source>
        <translation>2 × 2 矩阵的特征向量</translation>
    </message>
    <message>
        <source>Real tables</source>
        <translation>真实的表格</translation>
    </message>
    <message>
        <source>Categories become indicators, and gaps are skipped or filled. Whatever is fitted, scaling included, is fitted on training rows alone. Cross-validation compares models on the same folds, and a model is only worth what it adds to the baseline.</source>
        <translation>类别变成 0/1 指示变量，缺失值或跳过或填补。凡是需要拟合的东西，包括缩放，都只在训练行上拟合。交叉验证在相同的折上比较模型；模型的价值只在于它比基线好多少。</translation>
    </message>
    <message>
        <source>Standardizing</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Folds and the baseline</source>
        <translation>交叉验证与基线</translation>
    </message>
    <message>
        <source>Trees, kernels and Bayes</source>
        <translation>树、核与贝叶斯</translation>
    </message>
    <message>
        <source>A tree asks the question with the largest gain. A forest averages many trees, and boosting lets each mend the last. An SVM keeps the widest margin, and a kernel bends it. Bayes&apos; rule weighs how well each class explains a point by its prior.</source>
        <translation>决策树总是问增益最大的问题。森林把许多棵树平均，提升法让每棵树弥补前面的不足。支持向量机保持最宽的间隔，核函数让边界弯曲。贝叶斯公式用先验概率给各类别对一个点的解释程度加权。</translation>
    </message>
    <message>
        <source>Information gain</source>
        <translation>信息增益</translation>
    </message>
    <message>
        <source>A round of AdaBoost</source>
        <translation>一轮 AdaBoost</translation>
    </message>
    <message>
        <source>Bayes&apos; rule</source>
        <translation>贝叶斯公式</translation>
    </message>
    <message>
        <source>Losses, metrics</source>
        <translation>损失与指标</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>中性</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>狗</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>猪</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>What the tab shows, and what a step does.</source>
        <translation>此选项卡显示什么，以及每一步做什么。</translation>
    </message>
    <message>
        <source>The activation functions that are drawn.</source>
        <translation>要绘制的激活函数。</translation>
    </message>
    <message>
        <source>Examine</source>
        <translation>考察</translation>
    </message>
    <message>
        <source>The function that gets the tangent, the shading and the working.</source>
        <translation>为哪个函数显示切线、阴影和演算。</translation>
    </message>
    <message>
        <source>Range of x</source>
        <translation>x 的范围</translation>
    </message>
    <message>
        <source>The curves are drawn, and the probe sweeps, this far on each side of 0.</source>
        <translation>曲线的绘制和探针的扫描在 0 两侧各延伸多远。</translation>
    </message>
    <message>
        <source>Probe x</source>
        <translation>探针 x</translation>
    </message>
    <message>
        <source>The input at which values and slopes are read.</source>
        <translation>在这个输入处读取函数值和斜率。</translation>
    </message>
    <message>
        <source>Weight w</source>
        <translation>权重 w</translation>
    </message>
    <message>
        <source>The neuron computes f(w·x + b), so w stretches or mirrors the curve.</source>
        <translation>神经元计算 f(w·x + b)，所以 w 会拉伸或翻转曲线。</translation>
    </message>
    <message>
        <source>Bias b</source>
        <translation>偏置 b</translation>
    </message>
    <message>
        <source>The neuron computes f(w·x + b), so b slides the curve sideways.</source>
        <translation>神经元计算 f(w·x + b)，所以 b 会左右平移曲线。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>随机失活</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>Random weights, or the copy that was taken from the Classifier tab.</source>
        <translation>随机权重，或从分类器选项卡复制来的网络。</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>随机权重</translation>
    </message>
    <message>
        <source>Classifier&apos;s copy</source>
        <translation>分类器的副本</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>The function that every unit applies to its weighted sum.</source>
        <translation>每个单元对其加权和施加的函数。</translation>
    </message>
    <message>
        <source>How many layers the signal passes through.</source>
        <translation>信号要经过多少层。</translation>
    </message>
    <message>
        <source>Weight scale</source>
        <translation>权重尺度</translation>
    </message>
    <message>
        <source>Weights have the deviation scale / √units: 1 is Xavier&apos;s rule, and 1.41 is He&apos;s.</source>
        <translation>权重的标准差是 尺度 / √单元数：1 是 Xavier 规则，1.41 是 He 规则。</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>The bias of every unit. A negative one pushes ReLUs into their dead range.</source>
        <translation>每个单元的偏置。负的偏置会把 ReLU 推入死区。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元数</translation>
    </message>
    <message>
        <source>How many units each layer has.</source>
        <translation>每层有多少个单元。</translation>
    </message>
    <message>
        <source>Leaky ReLU α</source>
        <translation>Leaky ReLU α</translation>
    </message>
    <message>
        <source>The slope that leaky ReLU keeps below 0.</source>
        <translation>Leaky ReLU 在 0 以下保留的斜率。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Softplus β</source>
        <translation>Softplus β</translation>
    </message>
    <message>
        <source>The larger it is, the closer softplus comes to ReLU.</source>
        <translation>它越大，softplus 越接近 ReLU。</translation>
    </message>
    <message>
        <source>Starting scores</source>
        <translation>初始得分</translation>
    </message>
    <message>
        <source>A score for each of 2 to 10 classes, with commas between.</source>
        <translation>2 到 10 个类别各自的得分，以逗号分隔。</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>类别名称</translation>
    </message>
    <message>
        <source>A name for each score. A class without one goes by its number.</source>
        <translation>每个得分的名称。没有名称的类别用编号表示。</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>The right answer, by its place in the list of classes, from 1.</source>
        <translation>正确答案在类别列表中的位置，从 1 起。</translation>
    </message>
    <message>
        <source>Temperature T</source>
        <translation>温度 T</translation>
    </message>
    <message>
        <source>Scores are divided by it: a low one sharpens the probabilities.</source>
        <translation>得分要除以它：温度越低，概率越集中。</translation>
    </message>
    <message>
        <source>Shift c</source>
        <translation>平移 c</translation>
    </message>
    <message>
        <source>It is added to every score, and changes the exponentials but no probability.</source>
        <translation>它加在每个得分上，会改变指数值，但不改变任何概率。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>A step takes this multiple of the gradient off the scores.</source>
        <translation>每一步从得分中减去梯度的这个倍数。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>A row of predicted probabilities for each example.</source>
        <translation>每个样本一行预测概率。</translation>
    </message>
    <message>
        <source>Classes of the batch</source>
        <translation>批次的类别</translation>
    </message>
    <message>
        <source>A name for each column of the batch, with commas between.</source>
        <translation>批次每一列的名称，以逗号分隔。</translation>
    </message>
    <message>
        <source>True classes of the batch</source>
        <translation>批次的真实类别</translation>
    </message>
    <message>
        <source>The right answer for each row of the batch, as a column number from 1.</source>
        <translation>批次每一行的正确答案，用从 1 起的列号表示。</translation>
    </message>
    <message>
        <source>Margin m</source>
        <translation>间隔 m</translation>
    </message>
    <message>
        <source>The score times the true label ±1: positive when the prediction is right.</source>
        <translation>得分乘以真实标签 ±1：预测正确时为正。</translation>
    </message>
    <message>
        <source>True values</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>The values y that should have been predicted.</source>
        <translation>本应预测出的值 y。</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>A prediction f(x) for each true value.</source>
        <translation>与每个真实值对应的预测 f(x)。</translation>
    </message>
    <message>
        <source>Counts from</source>
        <translation>计数来源</translation>
    </message>
    <message>
        <source>Whether the four counts come from scores and a threshold, or are typed.</source>
        <translation>四个计数是由得分和阈值得出，还是手动输入。</translation>
    </message>
    <message>
        <source>Typed counts</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>True positives (TP)</source>
        <translation>真正例 TP</translation>
    </message>
    <message>
        <source>False positives (FP)</source>
        <translation>假正例 FP</translation>
    </message>
    <message>
        <source>False negatives (FN)</source>
        <translation>假负例 FN</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>An example whose score is above it is predicted positive.</source>
        <translation>得分高于它的样本预测为正。</translation>
    </message>
    <message>
        <source>Share of positives</source>
        <translation>正例占比</translation>
    </message>
    <message>
        <source>The class balance. With few positives, accuracy flatters a poor classifier.</source>
        <translation>类别的均衡程度。正例很少时，准确率会美化一个差的分类器。</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>分离度</translation>
    </message>
    <message>
        <source>How many standard deviations lie between the mean scores of the two classes.</source>
        <translation>两个类别的平均得分相距几个标准差。</translation>
    </message>
    <message>
        <source>True positives</source>
        <translation>真正例</translation>
    </message>
    <message>
        <source>Positives that were predicted positive.</source>
        <translation>预测为正的正例。</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>假正例</translation>
    </message>
    <message>
        <source>Negatives that were predicted positive.</source>
        <translation>预测为正的负例。</translation>
    </message>
    <message>
        <source>False negatives</source>
        <translation>假负例</translation>
    </message>
    <message>
        <source>Positives that were predicted negative.</source>
        <translation>预测为负的正例。</translation>
    </message>
    <message>
        <source>True negatives</source>
        <translation>真负例</translation>
    </message>
    <message>
        <source>Negatives that were predicted negative.</source>
        <translation>预测为负的负例。</translation>
    </message>
    <message>
        <source>True negatives (TN)</source>
        <translation>真负例 TN</translation>
    </message>
    <message>
        <source>F-score β</source>
        <translation>F 分数的 β</translation>
    </message>
    <message>
        <source>Above 1 the F-score weighs recall more, and below 1 precision.</source>
        <translation>大于 1 时 F 分数偏重召回率，小于 1 时偏重精确率。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Spam</source>
        <translation>垃圾邮件</translation>
    </message>
    <message>
        <source>(x₁+x₂)²</source>
        <translation>(x₁+x₂)²</translation>
    </message>
    <message>
        <source>(x₁ + x₂)² at (2, 3)</source>
        <translation>(x₁ + x₂)² 在 (2, 3) 处</translation>
    </message>
    <message>
        <source>A gradient fades through sigmoids</source>
        <translation>梯度经过 sigmoid 逐渐衰减</translation>
    </message>
    <message>
        <source>A dead ReLU passes nothing back</source>
        <translation>死亡的 ReLU 不回传梯度</translation>
    </message>
    <message>
        <source>This model has {count} weights, but {given} starting weights are given.</source>
        <translation>此模型有 {count} 个权重，却给出了 {given} 个初始权重。</translation>
    </message>
    <message>
        <source>These numbers are too large to compute with. Press Reset.</source>
        <translation>这些数太大，无法计算。请按重置。</translation>
    </message>
    <message>
        <source>There is only one example here, so there is nothing to standardize.</source>
        <translation>这里只有一个样本，无从标准化。</translation>
    </message>
    <message>
        <source>A linear predictor&apos;s graph takes the squared, hinge or logistic loss.</source>
        <translation>线性预测器的计算图只接受平方、合页或逻辑损失。</translation>
    </message>
    <message>
        <source>The true class is number {number}, but there are only {count} classes.</source>
        <translation>真实类别是第 {number} 类，但只有 {count} 个类别。</translation>
    </message>
    <message>
        <source>A weight must be a number from −{most:,} to {most:,}, not “{given}”.</source>
        <translation>权重必须是 −{most:,} 到 {most:,} 的数，不能是“{given}”。</translation>
    </message>
    <message>
        <source>A network, or the computation graph of (x₁ + x₂)² or of a linear predictor.</source>
        <translation>神经网络，或 (x₁ + x₂)²、线性预测器的计算图。</translation>
    </message>
    <message>
        <source>Square of a sum</source>
        <translation>和的平方</translation>
    </message>
    <message>
        <source>Linear predictor</source>
        <translation>线性预测器</translation>
    </message>
    <message>
        <source>Inputs x</source>
        <translation>输入 x</translation>
    </message>
    <message>
        <source>The example&apos;s features, such as 1,0.5,2. Another count starts new weights.</source>
        <translation>样本的特征，如 1,0.5,2。个数改变时会换用新的权重。</translation>
    </message>
    <message>
        <source>Target y</source>
        <translation>目标 y</translation>
    </message>
    <message>
        <source>The number that the model should predict for this example.</source>
        <translation>模型对这个样本应当预测出的数。</translation>
    </message>
    <message>
        <source>The example&apos;s class, from 1. With one score, 1 is y = −1 and 2 is y = +1.</source>
        <translation>样本的类别，从 1 起。只有一个得分时，1 表示 y = −1，2 表示 y = +1。</translation>
    </message>
    <message>
        <source>The neurons in each hidden layer, such as 3,2.</source>
        <translation>每个隐藏层的神经元数，如 3,2。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>What a wrong prediction costs. Cross-entropy puts a softmax on the scores.</source>
        <translation>预测错误的代价。交叉熵会先对得分做 softmax。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>How many scores go into the softmax.</source>
        <translation>有多少个得分进入 softmax。</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>In the order of the Gradients table. Left empty, they are drawn from the seed.</source>
        <translation>按梯度表中的顺序。留空则由随机种子生成。</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>A classifier needs a target column that holds the classes.</source>
        <translation>分类器需要一个存放类别的目标列。</translation>
    </message>
    <message>
        <source>The target has {count} different values, and a classifier takes at most {most}. To predict a number, use Regression.</source>
        <translation>目标列有 {count} 个不同的值，而分类器最多接受 {most} 个。要预测数值，请使用回归。</translation>
    </message>
    <message>
        <source>A classifier needs points of at least two classes.</source>
        <translation>分类器至少需要两个类别的点。</translation>
    </message>
    <message>
        <source>There is no class “{name}”. The classes are: {names}.</source>
        <translation>没有名为“{name}”的类别。现有的类别：{names}。</translation>
    </message>
    <message>
        <source>There are {given} starting weights for {count} features. Change them under More.</source>
        <translation>有 {count} 个特征，却给出了 {given} 个初始权重。请在“更多”中修改。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月牙</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>团簇</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>同心环</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>3 arms</source>
        <translation>三臂螺旋</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>不均衡</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Hinge loss on three points</source>
        <translation>三个点上的合页损失</translation>
    </message>
    <message>
        <source>A circle from quadratic features</source>
        <translation>由二次特征得到的圆</translation>
    </message>
    <message>
        <source>AdaBoost: three stumps (Li Hang)</source>
        <translation>AdaBoost：三个树桩（李航）</translation>
    </message>
    <message>
        <source>XOR on four points</source>
        <translation>四个点的异或</translation>
    </message>
    <message>
        <source>A tree for the weather (Quinlan)</source>
        <translation>天气数据的决策树（Quinlan）</translation>
    </message>
    <message>
        <source>Naive Bayes for the weather (Quinlan)</source>
        <translation>天气数据的朴素贝叶斯（Quinlan）</translation>
    </message>
    <message>
        <source>The largest margin (Li Hang)</source>
        <translation>最大间隔（李航）</translation>
    </message>
    <message>
        <source>XOR with a polynomial kernel</source>
        <translation>用多项式核解异或</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>F-score</source>
        <translation>F 分数</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>平均精确率</translation>
    </message>
    <message>
        <source>Largest gradient</source>
        <translation>最大梯度</translation>
    </message>
    <message>
        <source>δ</source>
        <translation>δ</translation>
    </message>
    <message>
        <source>Group loss</source>
        <translation>分组损失</translation>
    </message>
    <message>
        <source>Weights that are not 0</source>
        <translation>非零权重数</translation>
    </message>
    <message>
        <source>Centroid</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>簇的大小</translation>
    </message>
    <message>
        <source>Empty clusters</source>
        <translation>空簇数</translation>
    </message>
    <message>
        <source>Adjusted Rand index</source>
        <translation>调整兰德指数</translation>
    </message>
    <message>
        <source>Eigenvalue</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>Share of the variance</source>
        <translation>方差占比</translation>
    </message>
    <message>
        <source>Total variance</source>
        <translation>总方差</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Reconstruction error</source>
        <translation>重构误差</translation>
    </message>
    <message>
        <source>Rows used</source>
        <translation>所用行数</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>叶节点数</translation>
    </message>
    <message>
        <source>α</source>
        <translation>α</translation>
    </message>
    <message>
        <source>Weighted error</source>
        <translation>加权误差率</translation>
    </message>
    <message>
        <source>Point weight</source>
        <translation>样本权重</translation>
    </message>
    <message>
        <source>Margin width</source>
        <translation>间隔宽度</translation>
    </message>
    <message>
        <source>Primal objective</source>
        <translation>原始目标值</translation>
    </message>
    <message>
        <source>Dual objective</source>
        <translation>对偶目标值</translation>
    </message>
    <message>
        <source>Collapsed components</source>
        <translation>已坍缩的成分</translation>
    </message>
    <message>
        <source>Core points</source>
        <translation>核心点数</translation>
    </message>
    <message>
        <source>Border points</source>
        <translation>边界点数</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Mean of the classes</source>
        <translation>各类别的平均</translation>
    </message>
    <message>
        <source>{name} · {part}</source>
        <translation>{name} · {part}</translation>
    </message>
    <message>
        <source>Confusion: {true} taken for {predicted}</source>
        <translation>混淆：{true} 被判为 {predicted}</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>How many blobs are generated, each of its own class.</source>
        <translation>生成多少个团簇，每个自成一类。</translation>
    </message>
    <message>
        <source>Minority share</source>
        <translation>少数占比</translation>
    </message>
    <message>
        <source>The share of the generated points that belong to the rare class or group.</source>
        <translation>生成的点中属于稀有类别或少数分组的比例。</translation>
    </message>
    <message>
        <source>Label noise</source>
        <translation>标签噪声</translation>
    </message>
    <message>
        <source>The share of the generated points that get a wrong class.</source>
        <translation>生成的点中被标错类别的比例。</translation>
    </message>
    <message>
        <source>Positive class</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>The class that counts as y = +1. By default it is the one that sorts last.</source>
        <translation>记作 y = +1 的类别。默认是排序最后的那个。</translation>
    </message>
    <message>
        <source>One for each feature, and then perhaps the bias, such as 2,-1. Empty is all zero.</source>
        <translation>每个特征一个，最后可再加偏置，如 2,-1。留空则全为零。</translation>
    </message>
    <message>
        <source>A point is called positive when its score, or its class&apos;s lead, is above this.</source>
        <translation>一个点的得分（或该类别的领先幅度）高于此值时，判为正类。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The class that the curves and the threshold set against all the others.</source>
        <translation>曲线和阈值把这个类别与其余所有类别对比。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>The points that the metrics count. Where there are none, the training points.</source>
        <translation>指标统计哪些点。如果该集合为空，则用训练集。</translation>
    </message>
    <message>
        <source>F: β</source>
        <translation>F：β</translation>
    </message>
    <message>
        <source>How many times as much recall counts as precision.</source>
        <translation>召回率的分量是精确率的几倍。</translation>
    </message>
    <message>
        <source>Mark the mistakes</source>
        <translation>标出错误</translation>
    </message>
    <message>
        <source>Ring each point that the model gets wrong.</source>
        <translation>圈出模型判错的每个点。</translation>
    </message>
    <message>
        <source>The chance that an update leaves a hidden unit out. Prediction uses them all.</source>
        <translation>每次更新时，每个隐藏单元被暂时去掉的概率。预测时使用全部单元。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>The hidden layer whose space is drawn. Past the last, the last.</source>
        <translation>绘制哪个隐藏层的空间。超过层数时取最后一层。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Nine</source>
        <translation>九簇</translation>
    </message>
    <message>
        <source>Stretched</source>
        <translation>拉长</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>尺度悬殊</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>大小悬殊</translation>
    </message>
    <message>
        <source>Four points on a line</source>
        <translation>直线上的四个点</translation>
    </message>
    <message>
        <source>An empty cluster</source>
        <translation>一个空簇</translation>
    </message>
    <message>
        <source>A local optimum</source>
        <translation>一个局部最优</translation>
    </message>
    <message>
        <source>One round of EM</source>
        <translation>EM 的一轮迭代</translation>
    </message>
    <message>
        <source>DBSCAN on eight points</source>
        <translation>八个点上的 DBSCAN</translation>
    </message>
    <message>
        <source>Merging five points</source>
        <translation>合并五个点</translation>
    </message>
    <message>
        <source>Random points</source>
        <translation>随机的点</translation>
    </message>
    <message>
        <source>k-means++</source>
        <translation>k-means++</translation>
    </message>
    <message>
        <source>Clusters k</source>
        <translation>簇数 k</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>How the first centroids are chosen. k-means++ prefers points that lie far apart.</source>
        <translation>如何选择初始质心。k-means++ 偏好彼此远离的点。</translation>
    </message>
    <message>
        <source>Your centres</source>
        <translation>自选中心</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The first centroids, in the data&apos;s own units, such as 2,3;2,-1. Or click the plot.</source>
        <translation>初始质心，用数据的原始单位，如 2,3;2,-1。也可以在图上点击。</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选数</translation>
    </message>
    <message>
        <source>k-means++ draws this many points for each centre and keeps the best; 1 is plain.</source>
        <translation>k-means++ 为每个中心抽取这么多点，并保留最好的；1 即原始算法。</translation>
    </message>
    <message>
        <source>Restart number</source>
        <translation>重启编号</translation>
    </message>
    <message>
        <source>Each number draws another start on the same data.</source>
        <translation>每个编号在同样的数据上抽取另一个起点。</translation>
    </message>
    <message>
        <source>Draw on</source>
        <translation>绘制于</translation>
    </message>
    <message>
        <source>The method that finds the clusters.</source>
        <translation>用来寻找簇的方法。</translation>
    </message>
    <message>
        <source>The two directions that the plot shows. Clustering always uses every column.</source>
        <translation>图中显示的两个方向。聚类总是使用所有列。</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>两列</translation>
    </message>
    <message>
        <source>Known labels as shapes</source>
        <translation>用形状表示已知标签</translation>
    </message>
    <message>
        <source>Give each known class its own marker shape. Clustering never sees the classes.</source>
        <translation>给每个已知类别一种标记形状。聚类时从不使用这些类别。</translation>
    </message>
    <message>
        <source>How many clusters to find.</source>
        <translation>要找出多少个簇。</translation>
    </message>
    <message>
        <source>Voronoi cells</source>
        <translation>Voronoi 区域</translation>
    </message>
    <message>
        <source>Shade the region that is nearest to each centroid.</source>
        <translation>给离各质心最近的区域上色。</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Draw the path that each centroid has taken.</source>
        <translation>画出每个质心走过的路径。</translation>
    </message>
    <message>
        <source>How each of the restarts chooses its first centroids.</source>
        <translation>每次重启如何选择初始质心。</translation>
    </message>
    <message>
        <source>Up to k</source>
        <translation>k 的上限</translation>
    </message>
    <message>
        <source>The largest k that is tried, unless the present k is larger.</source>
        <translation>尝试的最大 k；若当前的 k 更大，则以它为准。</translation>
    </message>
    <message>
        <source>There are {count} centres, but k can be {most} at most.</source>
        <translation>有 {count} 个中心，但 k 最大为 {most}。</translation>
    </message>
    <message>
        <source>Each centre needs the same number of coordinates, as in 2,3;2,-1.</source>
        <translation>每个中心的坐标个数必须相同，如 2,3;2,-1。</translation>
    </message>
    <message>
        <source>k is {k}, but the number of centres is {count}. Leave k out, or make them agree.</source>
        <translation>k 是 {k}，但中心有 {count} 个。请不要指定 k，或让两者一致。</translation>
    </message>
    <message>
        <source>Values of the size {size:.3g} cannot be squared. Rescale the data.</source>
        <translation>大小为 {size:.3g} 的值无法平方。请缩放数据。</translation>
    </message>
    <message>
        <source>There are no points yet. Paint some on the plot, or choose a dataset.</source>
        <translation>还没有数据点。请在图上画一些，或选择一个数据集。</translation>
    </message>
    <message>
        <source>There is only 1 distinct point, too few for k = {k}. Lower k, or add points.</source>
        <translation>只有 1 个不同的点，对 k = {k} 来说太少。请减小 k 或添加点。</translation>
    </message>
    <message>
        <source>There are only {count} distinct points, too few for k = {k}. Lower k, or add points.</source>
        <translation>只有 {count} 个不同的点，对 k = {k} 来说太少。请减小 k 或添加点。</translation>
    </message>
    <message>
        <source>Each centre needs one number for each column, and the data has {width}. Put commas between its numbers, and semicolons between centres.</source>
        <translation>每个中心需要每列一个数，而数据有 {width} 列。数之间用逗号，中心之间用分号。</translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>点云</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>3D blobs</source>
        <translation>三维团簇</translation>
    </message>
    <message>
        <source>Four points</source>
        <translation>四个点</translation>
    </message>
    <message>
        <source>A constant column</source>
        <translation>一个常数列</translation>
    </message>
    <message>
        <source>Components kept</source>
        <translation>保留的主成分</translation>
    </message>
    <message>
        <source>How many components the projection keeps, and the reconstruction uses.</source>
        <translation>投影保留、重构使用多少个主成分。</translation>
    </message>
    <message>
        <source>Turn a line by hand</source>
        <translation>手动转动直线</translation>
    </message>
    <message>
        <source>Look for the direction of most variance yourself, before the answer is shown.</source>
        <translation>在看到答案之前，自己找出方差最大的方向。</translation>
    </message>
    <message>
        <source>Angle of the line</source>
        <translation>直线的角度</translation>
    </message>
    <message>
        <source>In degrees, from the horizontal axis.</source>
        <translation>与横轴的夹角，单位为度。</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Show the principal axes, and the variance at every angle.</source>
        <translation>显示主轴，以及每个角度上的方差。</translation>
    </message>
    <message>
        <source>Matrix A</source>
        <translation>矩阵 A</translation>
    </message>
    <message>
        <source>The symmetric matrix of Stretch: its top row, and then its last number.</source>
        <translation>“拉伸”面板的对称矩阵：先是第一行，再是最后一个数。</translation>
    </message>
    <message>
        <source>Angle of z</source>
        <translation>z 的角度</translation>
    </message>
    <message>
        <source>PC across</source>
        <translation>横轴主成分</translation>
    </message>
    <message>
        <source>The component drawn from left to right in the projection.</source>
        <translation>投影中从左到右绘制的主成分。</translation>
    </message>
    <message>
        <source>PC up</source>
        <translation>纵轴主成分</translation>
    </message>
    <message>
        <source>The component drawn from bottom to top in the projection.</source>
        <translation>投影中从下到上绘制的主成分。</translation>
    </message>
    <message>
        <source>Columns as arrows (biplot)</source>
        <translation>用箭头表示各列（双标图）</translation>
    </message>
    <message>
        <source>Draw each column&apos;s loadings on the two components as an arrow in the projection.</source>
        <translation>在投影中把每一列在两个主成分上的载荷画成箭头。</translation>
    </message>
    <message>
        <source>Colour by the target</source>
        <translation>按目标着色</translation>
    </message>
    <message>
        <source>PCA itself never sees the target.</source>
        <translation>PCA 本身看不到目标列。</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Skip the rows that lack an input, or fill each gap with the training rows&apos; median or most common value.</source>
        <translation>跳过缺少输入的行，或用训练集的中位数或最常见的值填补每个缺失值。</translation>
    </message>
    <message>
        <source>Skip the rows</source>
        <translation>跳过这些行</translation>
    </message>
    <message>
        <source>Fill them</source>
        <translation>填补</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns the 3D cloud about its upright axis, in degrees.</source>
        <translation>绕竖直轴转动三维点云，单位为度。</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Tilts the 3D cloud toward you, in degrees.</source>
        <translation>把三维点云朝你倾斜，单位为度。</translation>
    </message>
    <message>
        <source>PCA needs at least two points.</source>
        <translation>PCA 至少需要两个点。</translation>
    </message>
    <message>
        <source>The values are too large to compute with. Rescale the data.</source>
        <translation>数值太大，无法计算。请缩放数据。</translation>
    </message>
    <message>
        <source>All the points are the same, so there is no variance to explain.</source>
        <translation>所有点都相同，没有方差可解释。</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>With these settings the exact solver takes up to {most:,} weights, not {count:,}.</source>
        <translation>在这些设置下，精确求解最多接受 {most:,} 个权重，而不是 {count:,} 个。</translation>
    </message>
    <message>
        <source>Plot the target and the predictions against this column.</source>
        <translation>以这一列为横轴，画出目标值和预测值。</translation>
    </message>
    <message>
        <source>True curve</source>
        <translation>真实曲线</translation>
    </message>
    <message>
        <source>Draw the pattern that the generated points scatter around.</source>
        <translation>画出生成的点所围绕的规律。</translation>
    </message>
    <message>
        <source>Regression needs a target column that holds numbers.</source>
        <translation>回归需要一个存放数值的目标列。</translation>
    </message>
    <message>
        <source>The targets are too large to compute with. Rescale them.</source>
        <translation>目标值太大，无法计算。请缩放它们。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>二次</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>季节</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群点</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>Three points</source>
        <translation>三个点</translation>
    </message>
    <message>
        <source>Three points: Adagrad</source>
        <translation>三个点：Adagrad</translation>
    </message>
    <message>
        <source>Three points: RMSProp</source>
        <translation>三个点：RMSProp</translation>
    </message>
    <message>
        <source>Three points: Adam</source>
        <translation>三个点：Adam</translation>
    </message>
    <message>
        <source>Mean: squared loss</source>
        <translation>均值：平方损失</translation>
    </message>
    <message>
        <source>Median: absolute loss</source>
        <translation>中位数：绝对损失</translation>
    </message>
    <message>
        <source>Penalty: ridge</source>
        <translation>惩罚项：岭回归</translation>
    </message>
    <message>
        <source>Penalty: LASSO</source>
        <translation>惩罚项：LASSO</translation>
    </message>
    <message>
        <source>Penalty: elastic net</source>
        <translation>惩罚项：弹性网络</translation>
    </message>
    <message>
        <source>Group DRO</source>
        <translation>分组 DRO</translation>
    </message>
    <message>
        <source>Boosting: six stumps (Li Hang)</source>
        <translation>提升树：六个树桩（李航）</translation>
    </message>
    <message>
        <source>Too large a step</source>
        <translation>步长过大</translation>
    </message>
    <message>
        <source>Standardized, in its own units</source>
        <translation>标准化后，以原始单位显示</translation>
    </message>
    <message>
        <source>Mean-loss fit</source>
        <translation>平均损失拟合</translation>
    </message>
    <message>
        <source>Worst-group fit</source>
        <translation>最差组拟合</translation>
    </message>
    <message>
        <source>Exact fit</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>Absolute fit</source>
        <translation>绝对值拟合</translation>
    </message>
    <message>
        <source>Huber fit</source>
        <translation>Huber 拟合</translation>
    </message>
    <message>
        <source>Squared fit</source>
        <translation>平方拟合</translation>
    </message>
    <message>
        <source>x₁² + x₂²</source>
        <translation>x₁² + x₂²</translation>
    </message>
    <message>
        <source>x₁x₂</source>
        <translation>x₁x₂</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>How alike two points count as. A linear kernel gives a straight boundary.</source>
        <translation>衡量两个点有多相似。线性核给出直线边界。</translation>
    </message>
    <message>
        <source>What a point inside the margin costs. A larger C makes the margin narrower.</source>
        <translation>点落入间隔之内的代价。C 越大，间隔越窄。</translation>
    </message>
    <message>
        <source>A larger γ bends the boundary more. Auto is 1 / the columns&apos; total variance.</source>
        <translation>γ 越大，边界越弯曲。自动值为 1 / 各列方差之和。</translation>
    </message>
    <message>
        <source>One for all classes gives a straight boundary, and one for each a curved one.</source>
        <translation>所有类别共用一个时边界是直线，各用一个时边界是曲线。</translation>
    </message>
    <message>
        <source>Shared (LDA)</source>
        <translation>共用（LDA）</translation>
    </message>
    <message>
        <source>Separate (QDA)</source>
        <translation>各自（QDA）</translation>
    </message>
    <message>
        <source>How far each ellipse is rounded toward a circle. Auto is 0, or 0.1 if one is flat.</source>
        <translation>每个椭圆向圆收缩的程度。自动值为 0，有椭圆退化时为 0.1。</translation>
    </message>
    <message>
        <source>Radius ε</source>
        <translation>半径 ε</translation>
    </message>
    <message>
        <source>Points this close are neighbours. On auto, it is chosen from the data.</source>
        <translation>距离不超过它的点互为邻居。设为自动时根据数据选取。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Least points</source>
        <translation>最少点数</translation>
    </message>
    <message>
        <source>A core point has at least this many points within the radius, itself included.</source>
        <translation>核心点的半径内至少有这么多个点（包括它自己）。</translation>
    </message>
    <message>
        <source>Degree d</source>
        <translation>次数 d</translation>
    </message>
    <message>
        <source>The power to which the polynomial kernel is raised.</source>
        <translation>多项式核的次数。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>The run ends once no score is further than this from where it belongs. Auto is 0.001, or 1e-9 for up to 20 points.</source>
        <translation>当每个得分与其应有位置之差都不超过此值时，运行结束。自动值为 0.001，不超过 20 个点时为 1e-9。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The third dimension into which the Lift panel raises the points.</source>
        <translation>“升维”面板把点抬升到的第三个维度。</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>抬升</translation>
    </message>
    <message>
        <source>How far the points are raised, from flat at 0 to their full height at 1.</source>
        <translation>点被抬升的程度：0 为平面，1 为完整高度。</translation>
    </message>
    <message>
        <source>The share of the generated points that belong to group B.</source>
        <translation>生成的点中属于 B 组的比例。</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解方式</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>How a linear model&apos;s weights are found. Automatic descends where that will reach the optimum.</source>
        <translation>线性模型的权重如何求得。“自动”只在梯度下降能到达最优解时才用它。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>Huber δ</source>
        <translation>Huber δ</translation>
    </message>
    <message>
        <source>The size of residual at which the Huber loss turns from squared to straight.</source>
        <translation>残差达到这个大小时，Huber 损失由平方变为直线。</translation>
    </message>
    <message>
        <source>Compare squared and absolute</source>
        <translation>比较平方与绝对损失</translation>
    </message>
    <message>
        <source>Draw the best fit under each loss. Drag an outlier, and watch them part.</source>
        <translation>画出每种损失下的最佳拟合。拖动一个离群点，看它们如何分开。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>This tab needs a column of text, and a column with the class of each row.</source>
        <translation>此选项卡需要一列文本，以及一列各行的类别。</translation>
    </message>
    <message>
        <source>There is too much text: the limit is {strings:,} strings and {characters:,} characters in all.</source>
        <translation>文本太多：上限是 {strings:,} 个字符串、共 {characters:,} 个字符。</translation>
    </message>
    <message>
        <source>A classifier needs strings of at least two classes.</source>
        <translation>分类器至少需要两个类别的字符串。</translation>
    </message>
    <message>
        <source>The model has no features to look at. Switch at least one template on.</source>
        <translation>模型没有任何特征可用。请至少打开一个模板。</translation>
    </message>
    <message>
        <source>Text features cannot be standardized: they would no longer be sparse.</source>
        <translation>文本特征不能标准化，否则它们就不再稀疏。</translation>
    </message>
    <message>
        <source>There are no training strings. Add strings, or lower the test and validation shares.</source>
        <translation>没有训练字符串。请添加字符串，或降低测试集和验证集的比例。</translation>
    </message>
    <message>
        <source>No training string fires a feature. Switch another template on.</source>
        <translation>没有训练字符串触发任何特征。请打开其他模板。</translation>
    </message>
    <message>
        <source>{features:,} features for {classes} classes pass the limit of {most:,} weights. Switch a template off.</source>
        <translation>{classes} 个类别乘 {features:,} 个特征，超过了 {most:,} 个权重的上限。请关闭一个模板。</translation>
    </message>
    <message>
        <source>Email?</source>
        <translation>邮箱？</translation>
    </message>
    <message>
        <source>Sentiment</source>
        <translation>情感</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Four reviews, one pass</source>
        <translation>四条评论，一轮</translation>
    </message>
    <message>
        <source>Feature templates</source>
        <translation>特征模板</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>How many strings are generated.</source>
        <translation>生成多少个字符串。</translation>
    </message>
    <message>
        <source>Wrong labels</source>
        <translation>错误标签</translation>
    </message>
    <message>
        <source>The share of generated strings that get the wrong class.</source>
        <translation>生成的字符串中被标错类别的比例。</translation>
    </message>
    <message>
        <source>Let strings repeat</source>
        <translation>允许字符串重复</translation>
    </message>
    <message>
        <source>A repeated string can be both trained on and tested, which flatters the model.</source>
        <translation>重复的字符串可能既用于训练又用于测试，使模型显得比实际更好。</translation>
    </message>
    <message>
        <source>Ends with ___</source>
        <translation>以 ___ 结尾</translation>
    </message>
    <message>
        <source>A feature for each ending, such as “.com” or “.cn”.</source>
        <translation>每种结尾一个特征，如“.com”或“.cn”。</translation>
    </message>
    <message>
        <source>Contains the character ___</source>
        <translation>含有字符 ___</translation>
    </message>
    <message>
        <source>A feature for each character, such as “@”.</source>
        <translation>每个字符一个特征，如“@”。</translation>
    </message>
    <message>
        <source>Length greater than ___</source>
        <translation>长度大于 ___</translation>
    </message>
    <message>
        <source>A feature for each length that the string passes, counted in characters.</source>
        <translation>字符串每超过一个长度就有一个特征，按字符计。</translation>
    </message>
    <message>
        <source>Word ___</source>
        <translation>词 ___</translation>
    </message>
    <message>
        <source>A feature for each word. Each Chinese character counts as a word.</source>
        <translation>每个词一个特征。每个汉字算一个词。</translation>
    </message>
    <message>
        <source>Character n-gram ___</source>
        <translation>字符 n 元组 ___</translation>
    </message>
    <message>
        <source>A feature for each run of n characters. It finds Chinese words without spaces.</source>
        <translation>每 n 个连续字符一个特征。它不靠空格也能找到中文词。</translation>
    </message>
    <message>
        <source>Characters n</source>
        <translation>字符数 n</translation>
    </message>
    <message>
        <source>How many characters make an n-gram.</source>
        <translation>一个 n 元组含多少个字符。</translation>
    </message>
    <message>
        <source>Longest ending</source>
        <translation>最长结尾</translation>
    </message>
    <message>
        <source>Every ending of up to this many characters is a feature.</source>
        <translation>不超过这么多字符的每种结尾都是一个特征。</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The lengths to compare with, such as 10,20.</source>
        <translation>用来比较的长度，如 10,20。</translation>
    </message>
    <message>
        <source>Ignore letter case</source>
        <translation>忽略大小写</translation>
    </message>
    <message>
        <source>Read every string in lower case.</source>
        <translation>把每个字符串都按小写读取。</translation>
    </message>
    <message>
        <source>An emoji is a word</source>
        <translation>表情符号算作词</translation>
    </message>
    <message>
        <source>Each emoji is a word of its own. Otherwise it is passed over, like punctuation.</source>
        <translation>每个表情符号单独算一个词。否则它会像标点一样被略过。</translation>
    </message>
    <message>
        <source>Count repeats</source>
        <translation>统计重复次数</translation>
    </message>
    <message>
        <source>A feature&apos;s value is how often it occurs, instead of 1.</source>
        <translation>特征的值是它出现的次数，而不是 1。</translation>
    </message>
    <message>
        <source>Your string</source>
        <translation>你的字符串</translation>
    </message>
    <message>
        <source>Type any string to see its features and its score.</source>
        <translation>输入任意字符串，查看它的特征和得分。</translation>
    </message>
    <message>
        <source>Each class has weights of its own. This one&apos;s are shown.</source>
        <translation>每个类别有自己的权重。这里显示这一类的。</translation>
    </message>
    <message>
        <source>These templates make more than {most:,} features. Switch one off, or shorten the n-grams.</source>
        <translation>这些模板产生的特征超过 {most:,} 个。请关闭一个，或缩短 n 元组。</translation>
    </message>
    <message>
        <source>These settings make {count:,} features for {rows:,} rows, and the limit is {most:,} features or {cells:,} numbers in all. Lower the degree or the bins.</source>
        <translation>这些设置为 {rows:,} 行数据产生 {count:,} 个特征，而上限是 {most:,} 个特征或共 {cells:,} 个数。请降低次数或区间数。</translation>
    </message>
    <message>
        <source>There are no training points. Add points, or lower the test and validation shares.</source>
        <translation>没有训练点。请添加点，或降低测试集和验证集的比例。</translation>
    </message>
    <message>
        <source>The categories make {count:,} features for {rows:,} rows, and the limit is {cells:,} numbers in all. Leave out the columns with the most categories.</source>
        <translation>这些类别为 {rows:,} 行生成 {count:,} 个特征，而上限是总共 {cells:,} 个数。请去掉类别最多的列。</translation>
    </message>
    <message>
        <source>The model has no features to look at. Switch at least one on.</source>
        <translation>模型没有任何特征可用。请至少打开一个。</translation>
    </message>
    <message>
        <source>The features are too large to compute with. Lower the degree, or rescale the data.</source>
        <translation>特征的取值太大，无法计算。请降低次数或缩放数据。</translation>
    </message>
    <message>
        <source>Use the automatic rate</source>
        <translation>使用自动学习率</translation>
    </message>
    <message>
        <source>Start from larger weights</source>
        <translation>从更大的权重开始</translation>
    </message>
    <message>
        <source>Training diverged: a learning rate of {rate:g} overshoots on features this large. This is the last sound step.</source>
        <translation>训练发散了：特征这么大时，学习率 {rate:g} 会越过最低点。这是最后一个正常的步骤。</translation>
    </message>
    <message>
        <source>Standardize and restart</source>
        <translation>标准化并重新开始</translation>
    </message>
    <message>
        <source>Training diverged: with a learning rate of {rate:g}, each step overshoots further. This is the last sound step.</source>
        <translation>训练发散了：学习率为 {rate:g} 时，每一步都越得更远。这是最后一个正常的步骤。</translation>
    </message>
    <message>
        <source>Lower the rate and restart</source>
        <translation>降低学习率并重新开始</translation>
    </message>
    <message>
        <source>All weights started at zero, so the units of a layer get the same gradient and can never come to differ.</source>
        <translation>所有权重都从零开始，同一层的单元得到相同的梯度，永远不会有差别。</translation>
    </message>
    <message>
        <source>Start from random weights</source>
        <translation>改用随机权重</translation>
    </message>
    <message>
        <source>{count} of {units} ReLU units are dead: they give 0 at every training point, so no gradient reaches their weights.</source>
        <translation>{units} 个 ReLU 单元中有 {count} 个已死亡：它们在每个训练点都输出 0，梯度到不了它们的权重。</translation>
    </message>
    <message>
        <source>Use Leaky ReLU and smaller steps</source>
        <translation>改用 Leaky ReLU 和更小的步长</translation>
    </message>
    <message>
        <source>Use Leaky ReLU</source>
        <translation>改用 Leaky ReLU</translation>
    </message>
    <message>
        <source>{count} of {units} units are saturated: their sums are so large that the activation is flat, and hardly any gradient gets through.</source>
        <translation>{units} 个单元中有 {count} 个已饱和：加权和太大，激活函数变平，梯度几乎传不过去。</translation>
    </message>
    <message>
        <source>“{name}” alone all but gives “{target}” away. Leave it out if it is known only later.</source>
        <translation>仅凭“{name}”就几乎泄露了“{target}”。如果它要事后才知道，请去掉它。</translation>
    </message>
    <message>
        <source>Overfitting: the loss is {train:.4g} on the training points but {held:.4g} on points that the model has not seen.</source>
        <translation>过拟合：训练点上的损失是 {train:.4g}，而在模型没见过的点上是 {held:.4g}。</translation>
    </message>
    <message>
        <source>Filled gaps, above all in “{name}”, raise the held-out loss: it is {with_gap:.4g} on rows with a gap ({count:,} of {rows:,}), and {complete:.4g} on the others.</source>
        <translation>填补的缺失值（主要在“{name}”中）抬高了留出行的损失：有缺失值的行（{rows:,} 行中的 {count:,} 行）上是 {with_gap:.4g}，其余行上是 {complete:.4g}。</translation>
    </message>
    <message>
        <source>Ask {k} neighbours</source>
        <translation>改用 {k} 个近邻</translation>
    </message>
    <message>
        <source>Add a ridge penalty</source>
        <translation>添加岭回归惩罚项</translation>
    </message>
    <message>
        <source>Strengthen the penalty</source>
        <translation>加大惩罚</translation>
    </message>
    <message>
        <source>Train on all points</source>
        <translation>用所有点训练</translation>
    </message>
    <message>
        <source>Use the plain columns</source>
        <translation>使用原始的列</translation>
    </message>
    <message>
        <source>A weight can be at most {most:g} in size.</source>
        <translation>权重的绝对值最大为 {most:g}。</translation>
    </message>
    <message>
        <source>bias b</source>
        <translation>偏置 b</translation>
    </message>
    <message>
        <source>w of {name}</source>
        <translation>{name} 的 w</translation>
    </message>
    <message>
        <source>{weight}, for {label}</source>
        <translation>{weight}（{label}）</translation>
    </message>
    <message>
        <source>Batch descent</source>
        <translation>批量下降</translation>
    </message>
    <message>
        <source>Sweep a hyperparameter</source>
        <translation>扫描超参数</translation>
    </message>
    <message>
        <source>Amount of data</source>
        <translation>数据量</translation>
    </message>
    <message>
        <source>Bias and variance</source>
        <translation>偏差与方差</translation>
    </message>
    <message>
        <source>Approximation, estimation</source>
        <translation>近似误差与估计误差</translation>
    </message>
    <message>
        <source>Coefficient paths</source>
        <translation>系数路径</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>区间数</translation>
    </message>
    <message>
        <source>Neighbours k</source>
        <translation>近邻数 k</translation>
    </message>
    <message>
        <source>Strength λ</source>
        <translation>强度 λ</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>测试集比例</translation>
    </message>
    <message>
        <source>The share of rows kept out of training, to measure how well the model generalizes.</source>
        <translation>不参与训练、用来衡量模型泛化能力的行所占的比例。</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>验证集比例</translation>
    </message>
    <message>
        <source>The share of rows kept out of training, for choosing hyperparameters.</source>
        <translation>不参与训练、用来选择超参数的行所占的比例。</translation>
    </message>
    <message>
        <source>Add a learned constant b to each weighted sum.</source>
        <translation>给每个加权和加上一个可学习的常数 b。</translation>
    </message>
    <message>
        <source>What a wrong prediction costs. Training lowers its mean over the examples.</source>
        <translation>预测错误的代价。训练就是降低它在样本上的均值。</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>The rule that turns a gradient into a change of the weights.</source>
        <translation>把梯度变成权重改变量的规则。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Examples per update: 1 is stochastic descent, and full is batch descent.</source>
        <translation>每次更新用多少个样本：1 是随机梯度下降，“全部”是批量梯度下降。</translation>
    </message>
    <message>
        <source>full</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Decaying takes η / (1 + t/100), t updates after the last edit. Automatic lets the step die away only where a constant one never settles, as for the absolute loss.</source>
        <translation>“衰减”在上次编辑后的第 t 次更新取 η / (1 + t/100)。“自动”只在恒定步长无法稳定时（如绝对损失）才让步长衰减。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>Decaying</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>Take the examples in a new random order in each epoch.</source>
        <translation>每一轮都按新的随机顺序取样本。</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>惩罚项</translation>
    </message>
    <message>
        <source>A cost on large weights, added to the loss. Biases are never penalized.</source>
        <translation>对大权重的代价，加在损失上。偏置从不受惩罚。</translation>
    </message>
    <message>
        <source>How much the penalty counts beside the loss.</source>
        <translation>惩罚项相对于损失的分量。</translation>
    </message>
    <message>
        <source>Ridge share α</source>
        <translation>岭回归占比 α</translation>
    </message>
    <message>
        <source>The elastic net&apos;s mix: 0 is LASSO, and 1 is ridge.</source>
        <translation>弹性网络的混合比例：0 是 LASSO，1 是岭回归。</translation>
    </message>
    <message>
        <source>Entropy is in bits: use log₂.</source>
        <translation>熵的单位是比特：请用 log₂。</translation>
    </message>
    <message>
        <source>Weigh each branch by its share of the rows.</source>
        <translation>每个分支要按它所占的行数比例加权。</translation>
    </message>
    <message>
        <source>A split sends {a} yes and {b} no rows to the left, and {c} yes and {d} no rows to the right.</source>
        <translation>某次划分把 {a} 个“是”和 {b} 个“否”分到左边，把 {c} 个“是”和 {d} 个“否”分到右边。</translation>
    </message>
    <message>
        <source>Entropy before the split</source>
        <translation>划分前的熵</translation>
    </message>
    <message>
        <source>Entropy of the node and its branches</source>
        <translation>节点及其分支的熵</translation>
    </message>
    <message>
        <source>That is the chance of the word, given spam.</source>
        <translation>这是已知是垃圾邮件时出现该词的概率。</translation>
    </message>
    <message>
        <source>Weigh each class by its prior.</source>
        <translation>每个类别要按先验概率加权。</translation>
    </message>
    <message>
        <source>{prior:.0%} of all mail is spam. The word “free” stands in {spam:.0%} of the spam, and in {good:.0%} of the rest.</source>
        <translation>所有邮件中有 {prior:.0%} 是垃圾邮件。“免费”一词出现在 {spam:.0%} 的垃圾邮件和 {good:.0%} 的其余邮件中。</translation>
    </message>
    <message>
        <source>P(free)</source>
        <translation>P(免费)</translation>
    </message>
    <message>
        <source>P(spam | free)</source>
        <translation>P(垃圾 | 免费)</translation>
    </message>
    <message>
        <source>Over both classes</source>
        <translation>对两个类别求和</translation>
    </message>
    <message>
        <source>Half of it: α has a ½.</source>
        <translation>还要取一半：α 里有 ½。</translation>
    </message>
    <message>
        <source>Divide by the sum, so that the weights add up to 1.</source>
        <translation>还要除以总和，使权重之和为 1。</translation>
    </message>
    <message>
        <source>In AdaBoost&apos;s first round all {count} points weigh the same, and the stump gets {wrong} wrong.</source>
        <translation>在 AdaBoost 的第一轮，{count} 个点的权重都相同，树桩分错了 {wrong} 个。</translation>
    </message>
    <message>
        <source>A wrong point&apos;s new weight</source>
        <translation>一个分错的点的新权重</translation>
    </message>
    <message>
        <source>The stump&apos;s say</source>
        <translation>树桩的话语权</translation>
    </message>
    <message>
        <source>The new weights</source>
        <translation>新的权重</translation>
    </message>
    <message>
        <source>The objective is the sum, not the mean.</source>
        <translation>目标函数是总和，不是平均值。</translation>
    </message>
    <message>
        <source>The points are {points} on a line, and the centroids start at {start}. Assign the points, and move the centroids once.</source>
        <translation>直线上的点为 {points}，质心从 {start} 出发。请分配各点，再把质心移动一次。</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>Each centroid moves to the mean of its nearest points</source>
        <translation>每个质心移到离它最近的各点的均值处</translation>
    </message>
    <message>
        <source>That belongs to the smaller eigenvalue.</source>
        <translation>那对应的是较小的特征值。</translation>
    </message>
    <message>
        <source>A covariance matrix has the rows {rows}. Find its larger eigenvalue λ, and the k for which (1, k) is the eigenvector of λ.</source>
        <translation>某协方差矩阵的两行是 {rows}。求较大的特征值 λ，以及使 (1, k) 成为 λ 的特征向量的 k。</translation>
    </message>
    <message>
        <source>That is the smaller one.</source>
        <translation>那是较小的一个。</translation>
    </message>
    <message>
        <source>The larger root</source>
        <translation>较大的根</translation>
    </message>
    <message>
        <source>From the first row of Az = λz</source>
        <translation>由 Az = λz 的第一行</translation>
    </message>
    <message>
        <source>Lower the mean loss, or the loss of the group that fares worst (group DRO).</source>
        <translation>降低平均损失，或降低表现最差的那一组的损失（分组 DRO）。</translation>
    </message>
    <message>
        <source>Mean loss</source>
        <translation>平均损失</translation>
    </message>
    <message>
        <source>Worst group</source>
        <translation>最差组</translation>
    </message>
    <message>
        <source>The family of predictors to choose from.</source>
        <translation>从哪一类预测器中选择。</translation>
    </message>
    <message>
        <source>kNN</source>
        <translation>kNN</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>隐藏层</translation>
    </message>
    <message>
        <source>The units in each hidden layer, such as 8,8.</source>
        <translation>每个隐藏层的单元数，如 8,8。</translation>
    </message>
    <message>
        <source>The function that each hidden unit applies to its weighted sum.</source>
        <translation>每个隐藏单元对其加权和施加的函数。</translation>
    </message>
    <message>
        <source>How a network&apos;s weights are drawn before training. Linear models start from zero.</source>
        <translation>训练前如何生成网络的权重。线性模型从零开始。</translation>
    </message>
    <message>
        <source>How many of the nearest training points decide. A larger k is smoother.</source>
        <translation>由多少个最近的训练点来决定。k 越大越平滑。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>η, the share of a gradient or a tree that each step takes: too small crawls, too large overshoots.</source>
        <translation>η，每一步所取梯度或一棵树的比例：太小则缓慢，太大则越过最低点。</translation>
    </message>
    <message>
        <source>What the model sees of the first two columns. Further columns enter as they are.</source>
        <translation>模型从前两列看到什么。其余各列原样输入。</translation>
    </message>
    <message>
        <source>Typed features</source>
        <translation>自定义特征</translation>
    </message>
    <message>
        <source>Further features, each a formula over the columns, such as log(x1 + 1).</source>
        <translation>更多特征，每个都是关于各列的公式，例如 log(x1 + 1)。</translation>
    </message>
    <message>
        <source>Use all products of the columns up to this degree. 0 leaves the columns out.</source>
        <translation>使用各列不超过此次数的所有乘积。0 表示不用这些列。</translation>
    </message>
    <message>
        <source>Add a feature for each cell of a grid, with this many bins along each axis.</source>
        <translation>为网格的每一格添加一个特征，每个轴分这么多个区间。</translation>
    </message>
    <message>
        <source>Harmonics</source>
        <translation>谐波数</translation>
    </message>
    <message>
        <source>Add a sine and a cosine of the first column for this many multiples of a frequency.</source>
        <translation>为某个频率的这么多个倍频，各添加第一列的一个正弦和一个余弦。</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Cycles of the slowest periodic feature per unit of the first column.</source>
        <translation>最慢的周期特征在第一列每单位长度内的周期数。</translation>
    </message>
    <message>
        <source>η, the share of a gradient or a tree that each step takes: too small crawls, too large overshoots. Type auto for one that suits the data.</source>
        <translation>η，每一步所取梯度或一棵树的比例：太小则缓慢，太大则越过最低点。输入 auto 可得到适合数据的值。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>The column drawn from left to right.</source>
        <translation>从左到右绘制的列。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The column drawn from bottom to top.</source>
        <translation>从下到上绘制的列。</translation>
    </message>
    <message>
        <source>The weight along the landscape&apos;s horizontal axis, counted from 1; 0 chooses one.</source>
        <translation>损失地形横轴上的权重，从 1 起；0 表示自动选择。</translation>
    </message>
    <message>
        <source>The weight along the landscape&apos;s vertical axis, counted from 1; 0 chooses one.</source>
        <translation>损失地形纵轴上的权重，从 1 起；0 表示自动选择。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>What the Studies panel finds out by fitting the model many times.</source>
        <translation>“研究”面板通过多次拟合模型来考察什么。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>The hyperparameter to try many values of. If the model lacks it, its first one.</source>
        <translation>要尝试多个取值的超参数。若模型没有它，则用模型的第一个。</translation>
    </message>
    <message>
        <source>Use the folds</source>
        <translation>使用交叉验证</translation>
    </message>
    <message>
        <source>Judge each value by its mean error over the folds, and not on one validation set.</source>
        <translation>按各折的平均误差评判每个取值，而不是只用一个验证集。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Into how many parts the rows outside the test set are dealt, each held out once.</source>
        <translation>把测试集之外的行分成几份，每份轮流留出一次。</translation>
    </message>
    <message>
        <source>Which models the Compare panel trains.</source>
        <translation>“比较”面板训练哪些模型。</translation>
    </message>
    <message>
        <source>One of each model</source>
        <translation>每种模型各一个</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>已保留的运行</translation>
    </message>
    <message>
        <source>New row</source>
        <translation>新行</translation>
    </message>
    <message>
        <source>The row that Predict asks the model about: a cell for each column.</source>
        <translation>“预测”向模型询问的行：每列一个单元格。</translation>
    </message>
    <message>
        <source>Refits</source>
        <translation>重拟合次数</translation>
    </message>
    <message>
        <source>How many samples the model is fitted to, to measure its bias and variance.</source>
        <translation>在多少份样本上拟合模型，以测量偏差和方差。</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>How long each fit of a study trains, where there is no exact solution.</source>
        <translation>没有精确解时，研究中的每次拟合训练多久。</translation>
    </message>
    <message>
        <source>Feature {name}, standardized</source>
        <translation>特征 {name}（已标准化）</translation>
    </message>
    <message>
        <source>Feature {name}</source>
        <translation>特征 {name}</translation>
    </message>
    <message>
        <source>Layer {layer}, unit {unit}</source>
        <translation>第 {layer} 层，单元 {unit}</translation>
    </message>
    <message>
        <source>Score of {name}</source>
        <translation>{name} 的得分</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>{model} has no fixed hypothesis class. Choose a linear model or a network.</source>
        <translation>{model}没有固定的假设类。请选择线性模型或神经网络。</translation>
    </message>
    <message>
        <source>The target is known only for generated data. Choose a generated dataset.</source>
        <translation>只有生成的数据才知道真实函数。请选择一个生成的数据集。</translation>
    </message>
    <message>
        <source>No refit succeeded. Lower the learning rate, or add points.</source>
        <translation>没有一次重拟合成功。请降低学习率或添加点。</translation>
    </message>
    <message>
        <source>Coefficient paths are for linear models. Choose the linear model.</source>
        <translation>系数路径只适用于线性模型。请选择线性模型。</translation>
    </message>
    <message>
        <source>The model has only a bias, which is never penalized. Add a feature.</source>
        <translation>模型只有偏置，而偏置从不受惩罚。请添加一个特征。</translation>
    </message>
    <message>
        <source>With these settings a study takes up to {most:,} features, not {count:,}.</source>
        <translation>在这些设置下，研究最多接受 {most:,} 个特征，而不是 {count:,} 个。</translation>
    </message>
    <message>
        <source>This study needs at least 4 training points, to hold some of them out.</source>
        <translation>这项研究至少需要 4 个训练点，才能留出其中一部分。</translation>
    </message>
    <message>
        <source>This sweep would pass its limit of {most:,} features at once. Sweep something else, or use fewer columns or features.</source>
        <translation>这次扫描一开始就会超过 {most:,} 个特征的上限。请扫描别的，或减少列或特征。</translation>
    </message>
    <message>
        <source>{name} holds more than a workspace can: {most:,} MB, or {member:,} MB in one part.</source>
        <translation>{name} 超过了工作区的容量：共 {most:,} MB，或单个部分 {member:,} MB。</translation>
    </message>
    <message>
        <source>{name} is read-only. Save under another name.</source>
        <translation>{name} 是只读文件。请换一个名称保存。</translation>
    </message>
    <message>
        <source>{name} could not be written: {cause}.</source>
        <translation>无法写入 {name}：{cause}。</translation>
    </message>
    <message>
        <source>There is no tab “{tab}”. The tabs are: {tabs}.</source>
        <translation>没有名为“{tab}”的选项卡。现有的选项卡：{tabs}。</translation>
    </message>
    <message>
        <source>The data must be a name or a Dataset, not {kind}.</source>
        <translation>数据必须是名称或 Dataset，而不是 {kind}。</translation>
    </message>
    <message>
        <source>There is no data named “{name}” in this tab. The names are: {names}.</source>
        <translation>此选项卡中没有名为“{name}”的数据。现有的名称：{names}。</translation>
    </message>
    <message>
        <source>“{name}” cannot be set in this tab&apos;s state. These can: {names}.</source>
        <translation>不能在此标签页的状态中设置“{name}”。可以设置的有：{names}。</translation>
    </message>
    <message>
        <source>{name} is not an ML Playground workspace.</source>
        <translation>{name} 不是 ML Playground 工作区。</translation>
    </message>
    <message>
        <source>{name} is damaged, and cannot be opened.</source>
        <translation>{name} 已损坏，无法打开。</translation>
    </message>
    <message>
        <source>{name} was saved by a newer ML Playground, in format {version}. Update the app to open it.</source>
        <translation>{name} 由较新的 ML Playground 以格式 {version} 保存。请更新程序后再打开。</translation>
    </message>
    <message>
        <source>{name} is from a newer version of ML Playground: this one does not know “{key}”. Update the app to open it.</source>
        <translation>{name} 来自更新版本的 ML Playground：当前版本不认识“{key}”。请更新应用后再打开。</translation>
    </message>
    <message>
        <source>{cause}. A table goes after --data, and a setting after --set.</source>
        <translation>{cause}。表格应放在 --data 之后，设置应放在 --set 之后。</translation>
    </message>
    <message>
        <source>{cause}. See “{command} --help”.</source>
        <translation>{cause}。请参阅“{command} --help”。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not “{given}”.</source>
        <translation>--set 的格式是 KEY=VALUE，不能是“{given}”。</translation>
    </message>
    <message>
        <source>“{name}” is neither a tab nor a file. The tabs are: {tabs}.</source>
        <translation>“{name}”既不是选项卡，也不是文件。现有的选项卡：{tabs}。</translation>
    </message>
    <message>
        <source>--steps must be 0 or more.</source>
        <translation>--steps 必须大于或等于 0。</translation>
    </message>
    <message>
        <source>{key}: {allowed}; default {default}</source>
        <translation>{key}：{allowed}；默认 {default}</translation>
    </message>
    <message>
        <source>ok, goals: {count}</source>
        <translation>通过，目标数：{count}</translation>
    </message>
    <message>
        <source>Something unexpected went wrong, so the run is paused. Your work is kept: you can save it, or undo the last change.</source>
        <translation>发生了意外错误，运行已暂停。你的工作没有丢失：可以保存，或撤销上一次修改。</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证正文</translation>
    </message>
    <message>
        <source>ML Playground {version}, under the MIT licence. Its data, fonts and libraries keep their own. The Chinese text is model-translated.</source>
        <translation>ML Playground {version}，采用 MIT 许可证。其数据、字体和所用的库各有自己的许可证。中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>{option} needs a table: give --data a file, or one of {names}.</source>
        <translation>{option} 需要一张表格：请给 --data 一个文件，或 {names} 之一。</translation>
    </message>
    <message>
        <source>--kind takes COL=KIND, such as class=category, not “{given}”.</source>
        <translation>--kind 的写法是 COL=KIND，例如 class=category，而不是“{given}”。</translation>
    </message>
    <message>
        <source>Own numbers for each student</source>
        <translation>每个学生的数字各不相同</translation>
    </message>
    <message>
        <source>The student&apos;s ID seeds the data, the split and the start.</source>
        <translation>学生的学号决定数据、划分和初始值的随机种子。</translation>
    </message>
    <message>
        <source>Text and controls</source>
        <translation>文字与控件</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>Show in the window</source>
        <translation>在窗口中显示</translation>
    </message>
    <message>
        <source>Put this step in the main window, to change or to solve it.</source>
        <translation>把这一步放到主窗口中，以便修改或求解。</translation>
    </message>
    <message>
        <source>Update from the window</source>
        <translation>从窗口更新</translation>
    </message>
    <message>
        <source>Replace this step&apos;s view by the present one.</source>
        <translation>用当前视图替换这一步的视图。</translation>
    </message>
    <message>
        <source>Set a view up in the main window, and add it as a step. Steps without goals make a lecture; with goals, a lesson or a homework.

You can close this editor between steps: what you have written stays.</source>
        <translation>在主窗口中设置好视图，再把它添加为一步。没有目标的步骤组成讲座；有目标的步骤组成课程或作业。

两步之间可以关闭这个编辑器，已写的内容会保留。</translation>
    </message>
    <message>
        <source>Preparing the data…</source>
        <translation>正在准备数据…</translation>
    </message>
    <message>
        <source>Add the present view</source>
        <translation>添加当前视图</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>上移这一步</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>下移这一步</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>删除这一步</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>An empty lesson</source>
        <translation>空白课程</translation>
    </message>
    <message>
        <source>Sample lecture</source>
        <translation>示例讲座</translation>
    </message>
    <message>
        <source>Sample homework</source>
        <translation>示例作业</translation>
    </message>
    <message>
        <source>A lesson of the course</source>
        <translation>内置课程</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Export for students…</source>
        <translation>导出学生版…</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>课程编辑器</translation>
    </message>
    <message>
        <source>Delete step {step}?</source>
        <translation>删除第 {step} 步？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The step now has the present view.</source>
        <translation>这一步已换成当前视图。</translation>
    </message>
    <message>
        <source>Give students {name}. Keep your own file for marking.</source>
        <translation>把 {name} 发给学生。请保留你自己的文件用于评分。</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>新建工作区</translation>
    </message>
    <message>
        <source>Open workspace…</source>
        <translation>打开工作区…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Your run in this lesson is not saved.</source>
        <translation>你在本课中的运行尚未保存。</translation>
    </message>
    <message>
        <source>The work that you had open before the lesson has changes that are not saved.</source>
        <translation>开始本课之前打开的工作有尚未保存的修改。</translation>
    </message>
    <message>
        <source>This workspace has changes that are not saved.</source>
        <translation>此工作区有尚未保存的修改。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open workspace</source>
        <translation>打开工作区</translation>
    </message>
    <message>
        <source>Save workspace</source>
        <translation>保存工作区</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>ML Playground did not close properly. The unsaved work on “{name}” was kept at {time}.</source>
        <translation>ML Playground 上次没有正常关闭。“{name}”中未保存的工作已于 {time} 保留。</translation>
    </message>
    <message>
        <source>{name} has changed since it was opened or saved here, perhaps in another window.</source>
        <translation>{name} 在此处打开或保存之后又被修改过，可能是在另一个窗口中。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so a crash would lose your unsaved work. Save often.

{cause}</source>
        <translation>无法保留恢复副本，程序崩溃时未保存的工作将会丢失。请经常保存。

{cause}</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>There is no run to animate yet. Play some steps first.</source>
        <translation>还没有可做成动画的运行。请先播放几步。</translation>
    </message>
    <message>
        <source>{panel}: {up} against {across}</source>
        <translation>{panel}：{up}随{across}的变化</translation>
    </message>
    <message>
        <source>The whole tab</source>
        <translation>整个选项卡</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Export a picture or an animation</source>
        <translation>导出图片或动画</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>GIF animation of the run</source>
        <translation>运行过程的 GIF 动画</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Beside it</source>
        <translation>并排显示</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>与屏幕相同</translation>
    </message>
    <message>
        <source>A slide, 16:9</source>
        <translation>幻灯片，16:9</translation>
    </message>
    <message>
        <source>A slide, 4:3</source>
        <translation>幻灯片，4:3</translation>
    </message>
    <message>
        <source>Half a slide</source>
        <translation>半张幻灯片</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>其他尺寸</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The pinned run: {name}</source>
        <translation>用作对照的运行：{name}</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>PDF 矢量图</translation>
    </message>
    <message>
        <source>GIF animation over a setting</source>
        <translation>随参数变化的 GIF 动画</translation>
    </message>
    <message>
        <source>{width:,} × {height:,} pixels</source>
        <translation>{width:,} × {height:,} 像素</translation>
    </message>
    <message>
        <source>Sharp at any size.</source>
        <translation>任意大小都清晰。</translation>
    </message>
    <message>
        <source>Export picture or GIF…</source>
        <translation>导出图片或 GIF…</translation>
    </message>
    <message>
        <source>Copy the main plot</source>
        <translation>复制主图</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>Export as Python…</source>
        <translation>导出为 Python…</translation>
    </message>
    <message>
        <source>Export as Python with scikit-learn…</source>
        <translation>导出为使用 scikit-learn 的 Python…</translation>
    </message>
    <message>
        <source>Writing the GIF…</source>
        <translation>正在写入 GIF…</translation>
    </message>
    <message>
        <source>The script keeps its data in {name}, which already exists.</source>
        <translation>脚本把数据保存在 {name} 中，而该文件已存在。</translation>
    </message>
    <message>
        <source>Saved {path}.</source>
        <translation>已保存 {path}。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Drawing the frames…</source>
        <translation>正在绘制各帧…</translation>
    </message>
    <message>
        <source>There is nothing to export yet</source>
        <translation>还没有可导出的内容</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Take one step</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Run to the end of the epoch</source>
        <translation>运行到本轮结束</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Rewind to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Go to the last step</source>
        <translation>跳到最后一步</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Select the point before, or the next</source>
        <translation>选择上一个或下一个点</translation>
    </message>
    <message>
        <source>Go to a tab</source>
        <translation>切换到某个选项卡</translation>
    </message>
    <message>
        <source>Turn the page of a lecture</source>
        <translation>讲座翻页</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>移到下一个控件</translation>
    </message>
    <message>
        <source>Leave a control, so that these keys work again</source>
        <translation>离开控件，使这些键重新生效</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Open data…</source>
        <translation>打开数据…</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open data</source>
        <translation>打开数据</translation>
    </message>
    <message>
        <source>Open one file at a time.</source>
        <translation>一次只能打开一个文件。</translation>
    </message>
    <message>
        <source>There is no table to paste. Copy some cells in a spreadsheet first.</source>
        <translation>没有可粘贴的表格。请先在电子表格中复制一些单元格。</translation>
    </message>
    <message>
        <source>Choose columns of {name}…</source>
        <translation>选择 {name} 的列…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>正在读取图片…</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>你的数据</translation>
    </message>
    <message>
        <source>Treat as missing</source>
        <translation>视为缺失值</translation>
    </message>
    <message>
        <source>Skips the rows that hold these words.</source>
        <translation>跳过含有这些词的行。</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Use this data</source>
        <translation>使用这些数据</translation>
    </message>
    <message>
        <source>Rows: {rows:,} · Columns: {columns:,}</source>
        <translation>行数：{rows:,} · 列数：{columns:,}</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>In “{name}”, does “{cell}” have the day or the month first?</source>
        <translation>“{name}”中的“{cell}”是日在前还是月在前？</translation>
    </message>
    <message>
        <source>Every row is used: {count:,}.</source>
        <translation>所有行都已使用：{count:,} 行。</translation>
    </message>
    <message>
        <source>No row is complete, so you will be offered to fill the gaps: {columns}</source>
        <translation>没有一行是完整的，打开后可选择填补缺失值：{columns}</translation>
    </message>
    <message>
        <source>Rows used: {used:,} of {count:,}. Skipped: {skipped:,}, with values missing: {columns}</source>
        <translation>已使用 {count:,} 行中的 {used:,} 行。跳过 {skipped:,} 行，缺失值位于：{columns}</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The sheet of the workbook that holds the table.</source>
        <translation>工作簿中存放表格的工作表。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What stands between the cells of a row.</source>
        <translation>一行中各单元格之间的符号。</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>Whether the table starts with the names of its columns.</source>
        <translation>表格是否以列名开头。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Whether one and a half is written 1.5 or 1,5.</source>
        <translation>一又二分之一写作 1.5 还是 1,5。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Try another if the names look garbled.</source>
        <translation>如果名称显示为乱码，请换一种试试。</translation>
    </message>
    <message>
        <source>Also missing</source>
        <translation>其他缺失标记</translation>
    </message>
    <message>
        <source>Further words or numbers that mark a missing value, with semicolons between.</source>
        <translation>其他表示缺失值的词或数，以分号分隔。</translation>
    </message>
    <message>
        <source>such as -999</source>
        <translation>如 -999</translation>
    </message>
    <message>
        <source>Not missing</source>
        <translation>不算缺失</translation>
    </message>
    <message>
        <source>Words that are names in a column of text, with semicolons between.</source>
        <translation>在文本列中属于名称的词，以分号分隔。</translation>
    </message>
    <message>
        <source>such as NA</source>
        <translation>如 NA</translation>
    </message>
    <message>
        <source>{found} (found)</source>
        <translation>{found}（自动）</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The columns that the model sees.</source>
        <translation>模型看到的列。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Use every column.</source>
        <translation>使用所有列。</translation>
    </message>
    <message>
        <source>Clear the list.</source>
        <translation>清空列表。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>How to read the column that is marked above.</source>
        <translation>如何读取上面选中的那一列。</translation>
    </message>
    <message>
        <source>Known classes</source>
        <translation>已知类别</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Classes to compare with the result. The model does not see them.</source>
        <translation>用来与结果比较的类别。模型看不到它们。</translation>
    </message>
    <message>
        <source>The column that the model is to predict.</source>
        <translation>模型要预测的那一列。</translation>
    </message>
    <message>
        <source>Puts the rows into groups, to compare how well the model serves each.</source>
        <translation>把各行分组，以比较模型在每组上的表现。</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>not used: {why}</source>
        <translation>未使用：{why}</translation>
    </message>
    <message>
        <source>The table as read</source>
        <translation>读到的表格</translation>
    </message>
    <message>
        <source>group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>{shown} shown · {tally}</source>
        <translation>{shown} 步看了答案 · {tally}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Your own work waits untouched while a lesson runs.</source>
        <translation>上课期间，你自己的工作会原样保留。</translation>
    </message>
    <message>
        <source>Save as lesson</source>
        <translation>另存为课程</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>仍然导出</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>不包含提示</translation>
    </message>
    <message>
        <source>Keep the hints</source>
        <translation>保留提示</translation>
    </message>
    <message>
        <source>Shall students see the hints?</source>
        <translation>要让学生看到提示吗？</translation>
    </message>
    <message>
        <source>Export for students</source>
        <translation>导出学生版</translation>
    </message>
    <message>
        <source>That is your own file, with the answers. Choose another name.</source>
        <translation>这是你自己带答案的文件。请换一个名称。</translation>
    </message>
    <message>
        <source>Student ID</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Name or ID</source>
        <translation>姓名或学号</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Go on from a hand-in…</source>
        <translation>从提交的文件继续…</translation>
    </message>
    <message>
        <source>Your ID decides your numbers, so type it exactly.</source>
        <translation>你的数字由学号决定，请准确输入。</translation>
    </message>
    <message>
        <source>Your earlier work on this homework is here, and will open.</source>
        <translation>这里有你之前做这份作业的进度，将会打开。</translation>
    </message>
    <message>
        <source>Your work is kept on this computer. You can stop at any time.</source>
        <translation>你的进度保存在这台电脑上，可以随时停下。</translation>
    </message>
    <message>
        <source>Your earlier work cannot be opened. {cause}</source>
        <translation>无法打开你之前的进度。{cause}</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>This computer also keeps work of yours on this homework.</source>
        <translation>这台电脑上也保存着你做这份作业的进度。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Working out the figures…</source>
        <translation>正在计算各项数值…</translation>
    </message>
    <message>
        <source>A run that reaches the goal</source>
        <translation>达到目标的运行</translation>
    </message>
    <message>
        <source>Goal not reached</source>
        <translation>未达到目标</translation>
    </message>
    <message>
        <source>Every step is done.</source>
        <translation>每一步都已完成。</translation>
    </message>
    <message>
        <source>Steps that are not done: {steps}.</source>
        <translation>尚未完成的步骤：{steps}。</translation>
    </message>
    <message>
        <source>The file holds this name, these answers and your run in each step, and nothing else. Send it to your lecturer. You can go on and hand in again.</source>
        <translation>文件只包含这个姓名或学号、这些答案和你在每一步的运行。请把它发给老师。你可以继续做，然后再次提交。</translation>
    </message>
    <message>
        <source>Save the hand-in…</source>
        <translation>保存提交文件…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Bring a figure up to a value</source>
        <translation>把某个指标提高到某个值</translation>
    </message>
    <message>
        <source>None: a step to look at</source>
        <translation>无：仅供观看的一步</translation>
    </message>
    <message>
        <source>Bring a figure down to a value</source>
        <translation>把某个指标降低到某个值</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>输入一个数</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>选择一个答案</translation>
    </message>
    <message>
        <source>The conditions written in the file</source>
        <translation>文件中写明的条件</translation>
    </message>
    <message>
        <source>How far an answer may be off: a number, or a share as 1%.</source>
        <translation>答案允许的偏差：一个数，或 1% 这样的比例。</translation>
    </message>
    <message>
        <source>One choice a line, with * before the right one. After a wrong one, // and why.</source>
        <translation>每行一个选项，正确的前面加 *。错误的后面可写 // 和原因。</translation>
    </message>
    <message>
        <source>One a line, as in: 0.25 // That is the share it misses.</source>
        <translation>每行一个，例如：0.25 // 这是漏掉的比例。</translation>
    </message>
    <message>
        <source>Hold the run still until it is answered</source>
        <translation>作答之前不能改动或运行</translation>
    </message>
    <message>
        <source>Record the solution</source>
        <translation>记录解答</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Answer first</source>
        <translation>先作答</translation>
    </message>
    <message>
        <source>Points to earn</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>None: I type the answer</source>
        <translation>无：由我输入答案</translation>
    </message>
    <message>
        <source>Recorded. The figures below are those at its end.</source>
        <translation>已记录。下面的指标是解答结束时的值。</translation>
    </message>
    <message>
        <source>Solve the step in the main window, and then press this.</source>
        <translation>先在主窗口中解出这一步，再按此按钮。</translation>
    </message>
    <message>
        <source>Optional: what happens next, such as one more update.</source>
        <translation>可选：接下来发生的事，例如再更新一次。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Lock the other settings</source>
        <translation>锁定其他设置</translation>
    </message>
    <message>
        <source>Lock painting and the data</source>
        <translation>锁定绘制和数据</translation>
    </message>
    <message>
        <source>Forbid setting the model by hand</source>
        <translation>禁止手动设置模型</translation>
    </message>
    <message>
        <source>Play when the step opens</source>
        <translation>打开这一步时自动播放</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>小标题</translation>
    </message>
    <message>
        <source>Controls to show</source>
        <translation>要显示的控件</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>This lesson is not saved yet.</source>
        <translation>这节课尚未保存。</translation>
    </message>
    <message>
        <source>Give two or more choices, with * before the right one.</source>
        <translation>请给出两个或更多选项，并在正确的那个前面加 *。</translation>
    </message>
    <message>
        <source>The goal&apos;s Value is empty. Type a number there.</source>
        <translation>目标的数值是空的。请在那里输入一个数。</translation>
    </message>
    <message>
        <source>This view has no such figure. Choose another.</source>
        <translation>这个视图没有该指标。请另选一个。</translation>
    </message>
    <message>
        <source>Nothing has changed yet. Solve the step in the main window first.</source>
        <translation>还没有任何变化。请先在主窗口中解出这一步。</translation>
    </message>
    <message>
        <source>Solve it in the main window, and press “Record the solution”.</source>
        <translation>请在主窗口中解出它，再按“记录解答”。</translation>
    </message>
    <message>
        <source>Give the lesson a title and at least one step.</source>
        <translation>请为课程填写标题，并至少添加一步。</translation>
    </message>
    <message>
        <source>Say in its text what the student is to do.</source>
        <translation>请在文字中说明学生要做什么。</translation>
    </message>
    <message>
        <source>Your homework file, with its answers</source>
        <translation>你的作业文件（带答案）</translation>
    </message>
    <message>
        <source>Checking the lesson…</source>
        <translation>正在检查课程…</translation>
    </message>
    <message>
        <source>The folder of hand-ins</source>
        <translation>存放提交文件的文件夹</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>{name} holds no files.</source>
        <translation>{name} 中没有文件。</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search in English or Chinese</source>
        <translation>用中文或英文搜索</translation>
    </message>
    <message>
        <source>See it in the app</source>
        <translation>在程序中查看</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>回到课程</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>没有匹配的术语。</translation>
    </message>
    <message>
        <source>Leave the lesson, and go back to your own work</source>
        <translation>离开课程，回到你自己的工作</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>跳到某一步</translation>
    </message>
    <message>
        <source>Step {step} of {count}</source>
        <translation>第 {step} 步，共 {count} 步</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Answer first. Then you can try it out.</source>
        <translation>请先作答，然后再动手试。</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Put this step&apos;s experiment back as it was given.</source>
        <translation>把这一步的实验恢复为最初的样子。</translation>
    </message>
    <message>
        <source>Points to earn: {points}</source>
        <translation>分值：{points}</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>提交…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Your answer is noted.</source>
        <translation>已记下你的答案。</translation>
    </message>
    <message>
        <source>✓ Goal reached. The run is marked as you leave it.</source>
        <translation>✓ 已达到目标。评分以你最后留下的运行为准。</translation>
    </message>
    <message>
        <source>The goal is not reached yet.</source>
        <translation>尚未达到目标。</translation>
    </message>
    <message>
        <source>Shown, not solved. Come back later to try it yourself.</source>
        <translation>已演示答案，不算自己完成。之后可以回来再试一次。</translation>
    </message>
    <message>
        <source>You reached the goal earlier, so you may go on.</source>
        <translation>你刚才已达成目标，可以继续。</translation>
    </message>
    <message>
        <source>✓ Goal reached.</source>
        <translation>✓ 目标达成。</translation>
    </message>
    <message>
        <source>✓ That is right.</source>
        <translation>✓ 回答正确。</translation>
    </message>
    <message>
        <source>Close. Work it out to more decimals.</source>
        <translation>很接近了，请多算几位小数。</translation>
    </message>
    <message>
        <source>Not quite. Try again.</source>
        <translation>还不对，再试一次。</translation>
    </message>
    <message>
        <source>Checking the goal… {share:.0%}</source>
        <translation>正在检查目标… {share:.0%}</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take the hint.</source>
        <translation>不太对。再试一次，或看看提示。</translation>
    </message>
    <message>
        <source>All lessons…</source>
        <translation>全部课程…</translation>
    </message>
    <message>
        <source>Practice…</source>
        <translation>练习…</translation>
    </message>
    <message>
        <source>Glossary…</source>
        <translation>术语表…</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>For lecturers</source>
        <translation>教师工具</translation>
    </message>
    <message>
        <source>Lesson editor…</source>
        <translation>课程编辑器…</translation>
    </message>
    <message>
        <source>Mark a folder…</source>
        <translation>批改文件夹…</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>第一课</translation>
    </message>
    <message>
        <source>New here? The first lesson takes three minutes.</source>
        <translation>第一次使用？第一课只需三分钟。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂时不用</translation>
    </message>
    <message>
        <source>Your homework could not be kept on this computer. Use “Hand in” to save it elsewhere.

{cause}</source>
        <translation>无法在这台电脑上保存你的作业进度。请用“提交”把它存到别处。

{cause}</translation>
    </message>
    <message>
        <source>{name} is a hand-in. To go on with it, open its homework first. To mark it, choose Lessons &gt; For lecturers &gt; Mark a folder.</source>
        <translation>{name} 是提交的作业。要继续做，请先打开对应的作业文件；要评分，请选择“课程 &gt; 教师工具 &gt; 批改文件夹”。</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Click a point to inspect it, or drag it. Drag elsewhere to pan.</source>
        <translation>点击一个点可查看它，也可以拖动它。在空白处拖动可平移。</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation>喷洒点</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>擦除点</translation>
    </message>
    <message>
        <source>The kind of point to paint</source>
        <translation>要画哪一种点</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>决策树</translation>
    </message>
    <message>
        <source>Depth limit</source>
        <translation>最大深度</translation>
    </message>
    <message>
        <source>Pruning</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>The most questions on the way from the root of a tree to a leaf.</source>
        <translation>从树根到叶节点最多提问的次数。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Leaf size</source>
        <translation>叶节点样本数</translation>
    </message>
    <message>
        <source>The fewest training points that a leaf may hold. Larger leaves are smoother.</source>
        <translation>一个叶节点至少包含的训练点数。叶节点越大越平滑。</translation>
    </message>
    <message>
        <source>Impurity</source>
        <translation>不纯度</translation>
    </message>
    <message>
        <source>The measure of how mixed a node&apos;s classes are, which each split lowers.</source>
        <translation>衡量节点中类别混杂程度的指标，每次划分都使它降低。</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Gini</source>
        <translation>基尼指数</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别型列</translation>
    </message>
    <message>
        <source>A split sets one category against the rest, or gives each category a branch.</source>
        <translation>划分时把一个取值与其余取值分开，或为每个取值各设一个分支。</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二分</translation>
    </message>
    <message>
        <source>Multiway</source>
        <translation>多路</translation>
    </message>
    <message>
        <source>One against the rest</source>
        <translation>一对其余</translation>
    </message>
    <message>
        <source>Points edited</source>
        <translation>修改了数据点</translation>
    </message>
    <message>
        <source>Edited by hand</source>
        <translation>手动修改</translation>
    </message>
    <message>
        <source>your own points</source>
        <translation>你自己的数据点</translation>
    </message>
    <message>
        <source>other points</source>
        <translation>数据点不同</translation>
    </message>
    <message>
        <source>edited by hand</source>
        <translation>手动修改</translation>
    </message>
    <message>
        <source>{shown:,} of {count:,} points drawn</source>
        <translation>已绘制 {count:,} 个点中的 {shown:,} 个</translation>
    </message>
    <message>
        <source>Enlarge this card</source>
        <translation>放大此卡片</translation>
    </message>
    <message>
        <source>Nothing to show yet: see the message below.</source>
        <translation>暂无可显示的内容：请看下方的消息。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Show each factor of ten as the same height.</source>
        <translation>每十倍显示为相同的高度。</translation>
    </message>
    <message>
        <source>Click or drag to go to a step.</source>
        <translation>点击或拖动可跳到某一步。</translation>
    </message>
    <message>
        <source>Before the change</source>
        <translation>修改之前</translation>
    </message>
    <message>
        <source>(pinned: {value})</source>
        <translation>（对照：{value}）</translation>
    </message>
    <message>
        <source>type here</source>
        <translation>在此输入</translation>
    </message>
    <message>
        <source>gap → {value}</source>
        <translation>缺失 → {value}</translation>
    </message>
    <message>
        <source>Type a new point</source>
        <translation>输入一个新的点</translation>
    </message>
    <message>
        <source>Paste rows from a spreadsheet, or (1,1), (2,3)</source>
        <translation>从电子表格粘贴若干行，或粘贴 (1,1), (2,3)</translation>
    </message>
    <message>
        <source>Delete the chosen rows</source>
        <translation>删除选中的行</translation>
    </message>
    <message>
        <source>Start empty</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Remove all points, and switch off standardizing and the test set.</source>
        <translation>删除所有点，并关闭标准化和测试集。</translation>
    </message>
    <message>
        <source>An edit starts the run again.</source>
        <translation>修改后会重新开始运行。</translation>
    </message>
    <message>
        <source>Fit the view to the data. Scroll to zoom.</source>
        <translation>使视图适合数据。滚动可缩放。</translation>
    </message>
    <message>
        <source>{name}, spread out</source>
        <translation>{name}（已散开）</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Replaying the run…</source>
        <translation>正在重放运行过程…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The model was changed. {reason}</source>
        <translation>已换用其他模型。{reason}</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Taking a step…</source>
        <translation>正在执行一步…</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start ML Playground from a desktop, or use “ml-playground run”, which needs none. On a server, install xvfb and use xvfb-run.</source>
        <translation>没有可用来打开窗口的显示器。请在桌面环境中启动 ML Playground，或使用不需要显示器的“ml-playground run”。在服务器上可安装 xvfb 并使用 xvfb-run。</translation>
    </message>
    <message>
        <source>Qt needs system libraries that are missing. On Debian or Ubuntu, install them with: sudo apt-get install {packages}</source>
        <translation>缺少 Qt 所需的系统库。在 Debian 或 Ubuntu 上可这样安装：sudo apt-get install {packages}</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>Remove the selected rows</source>
        <translation>删除选中的行</translation>
    </message>
    <message>
        <source>Double-click a probability to change it.</source>
        <translation>双击概率即可修改。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>True class of row {row}</source>
        <translation>第 {row} 行的真实类别</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Loss −log p</source>
        <translation>损失 −log p</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>adds up to {total}</source>
        <translation>合计为 {total}</translation>
    </message>
    <message>
        <source>Activation a</source>
        <translation>激活值 a</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>A histogram for each layer, on its side.</source>
        <translation>每层一个横放的直方图。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Size (log scale)</source>
        <translation>大小（对数刻度）</translation>
    </message>
    <message>
        <source>Signal →</source>
        <translation>信号 →</translation>
    </message>
    <message>
        <source>Gradient ←</source>
        <translation>梯度 ←</translation>
    </message>
    <message>
        <source>Signal, layer {n}</source>
        <translation>第 {n} 层的信号</translation>
    </message>
    <message>
        <source>Gradient, layer {n}</source>
        <translation>第 {n} 层的梯度</translation>
    </message>
    <message>
        <source>Dead, layer {n}</source>
        <translation>第 {n} 层死亡比例</translation>
    </message>
    <message>
        <source>Gradient first ÷ last</source>
        <translation>首层 ÷ 末层梯度</translation>
    </message>
    <message>
        <source>Crosses: exactly 0</source>
        <translation>叉号：恰好为 0</translation>
    </message>
    <message>
        <source>One layer</source>
        <translation>单层</translation>
    </message>
    <message>
        <source>Share of values (%)</source>
        <translation>数值占比（%）</translation>
    </message>
    <message>
        <source>The layer to look at. A click on a chart chooses one too.</source>
        <translation>要查看的层。点击图表也可以选择。</translation>
    </message>
    <message>
        <source>Layer {n}</source>
        <translation>第 {n} 层</translation>
    </message>
    <message>
        <source>Dead units</source>
        <translation>死亡单元</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>占比（%）</translation>
    </message>
    <message>
        <source>A slope under {least} counts as flat.</source>
        <translation>斜率小于 {least} 视为平坦。</translation>
    </message>
    <message>
        <source>Dead units: flat for every example</source>
        <translation>死亡单元：对每个样本都平坦</translation>
    </message>
    <message>
        <source>Flat slopes, over all units and examples</source>
        <translation>所有单元和样本中的平坦斜率</translation>
    </message>
    <message>
        <source>No unit is dead.</source>
        <translation>没有死亡的单元。</translation>
    </message>
    <message>
        <source>As in the Classifier tab,</source>
        <translation>与复制时分类器选项卡中的</translation>
    </message>
    <message>
        <source>when the copy was taken.</source>
        <translation>网络相同。</translation>
    </message>
    <message>
        <source>Signal in layer {n}</source>
        <translation>第 {n} 层的信号</translation>
    </message>
    <message>
        <source>Root mean square {size}</source>
        <translation>均方根 {size}</translation>
    </message>
    <message>
        <source>Gradient in layer {n}</source>
        <translation>第 {n} 层的梯度</translation>
    </message>
    <message>
        <source>Dead units in layer {n}</source>
        <translation>第 {n} 层的死亡单元</translation>
    </message>
    <message>
        <source>for every example</source>
        <translation>对每个样本都成立</translation>
    </message>
    <message>
        <source>{ratio} × {size} in layer {n}</source>
        <translation>{ratio} × 第 {n} 层的 {size}</translation>
    </message>
    <message>
        <source>Back to layer {n} of {count}</source>
        <translation>回传到第 {n} / {count} 层</translation>
    </message>
    <message>
        <source>Layer {n} of {count}</source>
        <translation>第 {n} / {count} 层</translation>
    </message>
    <message>
        <source>At the input</source>
        <translation>在输入处</translation>
    </message>
    <message>
        <source>Take e to the power of each score first.</source>
        <translation>先对每个得分求 e 的幂。</translation>
    </message>
    <message>
        <source>Turn the scores {scores} into probabilities by softmax.</source>
        <translation>用 softmax 把得分 {scores} 变成概率。</translation>
    </message>
    <message>
        <source>The sum of the powers</source>
        <translation>各个幂的总和</translation>
    </message>
    <message>
        <source>Take the mean, not the sum.</source>
        <translation>要取平均值，不是总和。</translation>
    </message>
    <message>
        <source>Over classes 1, 2 and 3, a model gives {first} to a point of class {a}, and {second} to a point of class {b}.</source>
        <translation>对类别 1、2、3，模型给一个属于类别 {a} 的点的概率是 {first}，给一个属于类别 {b} 的点的概率是 {second}。</translation>
    </message>
    <message>
        <source>Mean cross-entropy</source>
        <translation>平均交叉熵</translation>
    </message>
    <message>
        <source>Only the true class counts</source>
        <translation>只看真实类别</translation>
    </message>
    <message>
        <source>ReLU turns a negative sum into 0.</source>
        <translation>ReLU 把负的加权和变成 0。</translation>
    </message>
    <message>
        <source>Two ReLU units have the weights {first} and {second}, and the output has the weights {v}. There are no biases. The input is x = {x}.</source>
        <translation>两个 ReLU 单元的权重是 {first} 和 {second}，输出的权重是 {v}，都没有偏置。输入为 x = {x}。</translation>
    </message>
    <message>
        <source>The hidden layer</source>
        <translation>隐藏层</translation>
    </message>
    <message>
        <source>The slope of r² is 2r.</source>
        <translation>r² 的导数是 2r。</translation>
    </message>
    <message>
        <source>The sigmoid&apos;s slope a(1 − a) is a link of the chain.</source>
        <translation>sigmoid 的导数 a(1 − a) 也是链条中的一环。</translation>
    </message>
    <message>
        <source>A network computes a = σ(w·x) and s = v·a, and its loss is L = (s − y)². Here x = {x}, w = {w}, v = {v} and y = {y}.</source>
        <translation>某网络计算 a = σ(w·x) 和 s = v·a，损失为 L = (s − y)²。这里 x = {x}，w = {w}，v = {v}，y = {y}。</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>The gradient gets through: in layer 1 it is {ratio} times its size in the last layer.</source>
        <translation>梯度传过来了：它在第 1 层的大小是最后一层的 {ratio} 倍。</translation>
    </message>
    <message>
        <source>Dead units: in layer {n}, {share} of the units pass no gradient for any example.</source>
        <translation>死亡单元：第 {n} 层有 {share} 的单元对任何样本都不传递梯度。</translation>
    </message>
    <message>
        <source>The gradient vanishes: in layer 1 it is {ratio} times its size in the last layer, so early layers barely learn.</source>
        <translation>梯度消失了：它在第 1 层的大小是最后一层的 {ratio} 倍，前面的层几乎学不动。</translation>
    </message>
    <message>
        <source>The gradient explodes: in layer 1 it is {ratio} times its size in the last layer.</source>
        <translation>梯度爆炸了：它在第 1 层的大小是最后一层的 {ratio} 倍。</translation>
    </message>
    <message>
        <source>Try ReLU at He&apos;s scale</source>
        <translation>试试 ReLU 配 He 尺度</translation>
    </message>
    <message>
        <source>Input x</source>
        <translation>输入 x</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>死区</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>饱和</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Output a = f(w·x + b)</source>
        <translation>输出 a = f(w·x + b)</translation>
    </message>
    <message>
        <source>Drag the probe.</source>
        <translation>拖动探针。</translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation>导数</translation>
    </message>
    <message>
        <source>Slope da/dx = w·f′(z)</source>
        <translation>斜率 da/dx = w·f′(z)</translation>
    </message>
    <message>
        <source>Sum z</source>
        <translation>加权和 z</translation>
    </message>
    <message>
        <source>Output a</source>
        <translation>输出 a</translation>
    </message>
    <message>
        <source>Slope da/dx</source>
        <translation>斜率 da/dx</translation>
    </message>
    <message>
        <source>At z = 0 the slope is 1 here;</source>
        <translation>这里 z = 0 处的斜率取 1；</translation>
    </message>
    <message>
        <source>most libraries take 0.</source>
        <translation>多数程序库取 0。</translation>
    </message>
    <message>
        <source>Weighted sum</source>
        <translation>加权和</translation>
    </message>
    <message>
        <source>Its derivative</source>
        <translation>它的导数</translation>
    </message>
    <message>
        <source>Slope of the tangent</source>
        <translation>切线的斜率</translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation>无</translation>
    </message>
    <message>
        <source>dead: {where}</source>
        <translation>死区：{where}</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>值域</translation>
    </message>
    <message>
        <source>Zero-centred</source>
        <translation>以零为中心</translation>
    </message>
    <message>
        <source>Largest slope</source>
        <translation>最大斜率</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>饱和区</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Comparison of the functions</source>
        <translation>各函数的比较</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>重新测量</translation>
    </message>
    <message>
        <source>Means are for standard normal z. Cost is one value and its slope, timed here on {count:,} at once.</source>
        <translation>均值按标准正态的 z 计算。耗时指求一个值及其斜率，在本机上一次计算 {count:,} 个测得。</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} 到 {high}</translation>
    </message>
    <message>
        <source>no: mean {mean}</source>
        <translation>否：均值 {mean}</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>{time} ns</source>
        <translation>{time} ns</translation>
    </message>
    <message>
        <source>ReLU has a kink at 0. The course takes its slope as 1; most libraries take 0.</source>
        <translation>ReLU 在 0 处有一个折点。本课程取其斜率为 1；多数程序库取 0。</translation>
    </message>
    <message>
        <source>{name} is dead here: its slope is exactly 0, so no gradient gets back.</source>
        <translation>{name} 在这里处于死区：斜率恰好为 0，没有梯度传回。</translation>
    </message>
    <message>
        <source>{name} is saturated here: its slope is under {share:.0%} of its largest, so little gradient gets back.</source>
        <translation>{name} 在这里已饱和：斜率不到最大值的 {share:.0%}，传回的梯度很少。</translation>
    </message>
    <message>
        <source>Drag the probe, or press Play to sweep it. The tangent&apos;s slope is the derivative.</source>
        <translation>拖动探针，或按播放让它扫过去。切线的斜率就是导数。</translation>
    </message>
    <message>
        <source>Probe at x = {x}</source>
        <translation>探针位于 x = {x}</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Zero-one</source>
        <translation>零一损失</translation>
    </message>
    <message>
        <source>Huber, δ = {delta:g}</source>
        <translation>Huber 损失，δ = {delta:g}</translation>
    </message>
    <message>
        <source>Margin m = score × label</source>
        <translation>间隔 m = 得分 × 标签</translation>
    </message>
    <message>
        <source>Drag the margin.</source>
        <translation>拖动间隔。</translation>
    </message>
    <message>
        <source>The way down tree {number}</source>
        <translation>在第 {number} 棵树中的路径</translation>
    </message>
    <message>
        <source>Wrong: {count:,} of {all:,}</source>
        <translation>分错：{all:,} 个中的 {count:,} 个</translation>
    </message>
    <message>
        <source>{weight} of {count:,} more</source>
        <translation>其余 {count:,} 个共 {weight}</translation>
    </message>
    <message>
        <source>The error of tree {number}</source>
        <translation>第 {number} 棵树的误差率</translation>
    </message>
    <message>
        <source>∞. In its place: 1 + all earlier α.</source>
        <translation>∞。改用：1 + 此前所有的 α。</translation>
    </message>
    <message>
        <source>Its say</source>
        <translation>它的系数</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>New weights</source>
        <translation>新的权重</translation>
    </message>
    <message>
        <source>The vote, with + for {name}</source>
        <translation>投票（+ 表示 {name}）</translation>
    </message>
    <message>
        <source>Trees: {count:,}</source>
        <translation>{count:,} 棵树</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Residual r = f(x) − y</source>
        <translation>残差 r = f(x) − y</translation>
    </message>
    <message>
        <source>Absolute |r|</source>
        <translation>绝对值 |r|</translation>
    </message>
    <message>
        <source>Squared r²</source>
        <translation>平方 r²</translation>
    </message>
    <message>
        <source>True values and predictions</source>
        <translation>真实值与预测值</translation>
    </message>
    <message>
        <source>Drag a point, or double-click a value.</source>
        <translation>拖动一个点，或双击一个值。</translation>
    </message>
    <message>
        <source>L1 loss: sum of |r|</source>
        <translation>L1 损失：|r| 之和</translation>
    </message>
    <message>
        <source>L2 loss: sum of r²</source>
        <translation>L2 损失：r² 之和</translation>
    </message>
    <message>
        <source>L1 loss</source>
        <translation>L1 损失</translation>
    </message>
    <message>
        <source>L2 loss</source>
        <translation>L2 损失</translation>
    </message>
    <message>
        <source>= {total}, mean {mean}</source>
        <translation>= {total}，均值 {mean}</translation>
    </message>
    <message>
        <source>Moving back</source>
        <translation>移回</translation>
    </message>
    <message>
        <source>Activation functions and their derivatives.</source>
        <translation>激活函数及其导数。</translation>
    </message>
    <message>
        <source>A signal and its gradient in many layers.</source>
        <translation>多层网络中的信号及其梯度。</translation>
    </message>
    <message>
        <source>Softmax and cross-entropy.</source>
        <translation>Softmax 与交叉熵。</translation>
    </message>
    <message>
        <source>Losses against margin and residual, and the metrics of a classifier.</source>
        <translation>损失随间隔和残差的变化，以及分类器的指标。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>Show or hide {name}.</source>
        <translation>显示或隐藏 {name}。</translation>
    </message>
    <message>
        <source>Show the Classifier&apos;s network</source>
        <translation>显示分类器的网络</translation>
    </message>
    <message>
        <source>Measure the network in the Classifier tab, with its weights as they are now.</source>
        <translation>按当前的权重，测量分类器选项卡中的网络。</translation>
    </message>
    <message>
        <source>The right answer, whose probability sets the loss.</source>
        <translation>正确答案；损失由它的概率决定。</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>添加一个类别</translation>
    </message>
    <message>
        <source>Remove the last class</source>
        <translation>删除最后一个类别</translation>
    </message>
    <message>
        <source>Name of class {number}</source>
        <translation>第 {number} 类的名称</translation>
    </message>
    <message>
        <source>Score of class {number}</source>
        <translation>第 {number} 类的得分</translation>
    </message>
    <message>
        <source>Drag a score. Click a name to make it the true class.</source>
        <translation>拖动得分。点击名称可把它设为真实类别。</translation>
    </message>
    <message>
        <source>Probability p of the true class</source>
        <translation>真实类别的概率 p</translation>
    </message>
    <message>
        <source>These scores</source>
        <translation>这组得分</translation>
    </message>
    <message>
        <source>Batch rows</source>
        <translation>批次各行</translation>
    </message>
    <message>
        <source>Its probability</source>
        <translation>它的概率</translation>
    </message>
    <message>
        <source>Exponentials</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Sum = {total}</source>
        <translation>和 = {total}</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>from the scores, as p rounds to 0</source>
        <translation>由得分算出，因为 p 已舍入为 0</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Row {row} of the batch adds up to {total}, not 1, so it has no loss yet.</source>
        <translation>批次第 {row} 行的合计是 {total} 而不是 1，所以还没有损失。</translation>
    </message>
    <message>
        <source>Rescale the rows</source>
        <translation>归一化各行</translation>
    </message>
    <message>
        <source>Every probability is within {near} of its label. The loss only reaches 0 as the scores grow without end.</source>
        <translation>每个概率与其标签相差都不到 {near}。只有得分无限增大，损失才会到 0。</translation>
    </message>
    <message>
        <source>exp({power}) is out of a computer&apos;s range, so the largest exponent is taken off all. No probability changes.</source>
        <translation>exp({power}) 超出了计算机的范围，所以每个指数都减去了最大的那个。概率不变。</translation>
    </message>
    <message>
        <source>The shift multiplies every exponential alike, so no probability changes.</source>
        <translation>平移使每个指数值乘以同一个数，所以概率不变。</translation>
    </message>
    <message>
        <source>Play descends the gradient p − y: the true class&apos;s score rises, and the rest fall.</source>
        <translation>播放会沿梯度 p − y 下降：真实类别的得分上升，其余的下降。</translation>
    </message>
    <message>
        <source>Step {step:,}</source>
        <translation>第 {step:,} 步</translation>
    </message>
    <message>
        <source>Descend</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>Softmax in stages</source>
        <translation>分步 Softmax</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数值</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>exp ÷ sum</source>
        <translation>指数值 ÷ 和</translation>
    </message>
    <message>
        <source>Examples per unit of score</source>
        <translation>每单位得分的样本数</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>负例</translation>
    </message>
    <message>
        <source>Positives</source>
        <translation>正例</translation>
    </message>
    <message>
        <source>Predicted −</source>
        <translation>预测为负</translation>
    </message>
    <message>
        <source>Predicted +</source>
        <translation>预测为正</translation>
    </message>
    <message>
        <source>A linear classifier has w = {w} and b = {b}. The point x = {x} has the label y = {y}.</source>
        <translation>某线性分类器的 w = {w}，b = {b}。点 x = {x} 的标签是 y = {y}。</translation>
    </message>
    <message>
        <source>Multiply the score by y.</source>
        <translation>得分还要乘以 y。</translation>
    </message>
    <message>
        <source>Hinge loss</source>
        <translation>合页损失</translation>
    </message>
    <message>
        <source>It is never below 0.</source>
        <translation>它不会小于 0。</translation>
    </message>
    <message>
        <source>Logistic regression gives the score s = {s} to a point whose label is y = {y}.</source>
        <translation>逻辑回归给某个点的得分是 s = {s}，该点的标签是 y = {y}。</translation>
    </message>
    <message>
        <source>That is the other class&apos;s.</source>
        <translation>那是另一个类别的概率。</translation>
    </message>
    <message>
        <source>Use the natural logarithm, ln.</source>
        <translation>请用自然对数 ln。</translation>
    </message>
    <message>
        <source>The squared loss has no ½ here.</source>
        <translation>这里的平方损失不带 ½。</translation>
    </message>
    <message>
        <source>The line f(x) = w·x + b has w = {w} and b = {b}. The points (x, y) are {points}.</source>
        <translation>直线 f(x) = w·x + b 中 w = {w}，b = {b}。各点 (x, y) 为 {points}。</translation>
    </message>
    <message>
        <source>Mean squared loss</source>
        <translation>平均平方损失</translation>
    </message>
    <message>
        <source>Mean absolute loss</source>
        <translation>平均绝对损失</translation>
    </message>
    <message>
        <source>Precision is of those predicted positive, and recall of the truly positive.</source>
        <translation>精确率的分母是预测为正类的点，召回率的分母是实际为正类的点。</translation>
    </message>
    <message>
        <source>F₁ is the harmonic mean.</source>
        <translation>F₁ 是调和平均数。</translation>
    </message>
    <message>
        <source>A spam filter catches {tp} spam messages and misses {fn}. It flags {fp} good messages and passes {tn}. Spam is the positive class.</source>
        <translation>某垃圾邮件过滤器拦下 {tp} 封垃圾邮件，漏掉 {fn} 封；误拦 {fp} 封正常邮件，放行 {tn} 封。垃圾邮件是正类。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Their harmonic mean</source>
        <translation>两者的调和平均数</translation>
    </message>
    <message>
        <source>Square each one, and then add.</source>
        <translation>先各自平方，再相加。</translation>
    </message>
    <message>
        <source>The features are φ(x) = (x₁, x₂, x₁² + x₂²), with weights w = {w} and no bias. The point is x = {x}.</source>
        <translation>特征为 φ(x) = (x₁, x₂, x₁² + x₂²)，权重 w = {w}，没有偏置。点为 x = {x}。</translation>
    </message>
    <message>
        <source>Average their targets y, not their x.</source>
        <translation>要平均的是它们的目标值 y，不是 x。</translation>
    </message>
    <message>
        <source>The training points (x, y) are {points}. What does kNN predict at x = {x}?</source>
        <translation>训练点 (x, y) 为 {points}。kNN 在 x = {x} 处的预测是多少？</translation>
    </message>
    <message>
        <source>Distances, the nearest first</source>
        <translation>距离，从近到远</translation>
    </message>
    <message>
        <source>Point at a fraction to see its formula.</source>
        <translation>把鼠标移到指标上可查看公式。</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Drag the line.</source>
        <translation>拖动竖线调整阈值。</translation>
    </message>
    <message>
        <source>The dark parts are mistakes.</source>
        <translation>深色部分是判错的样本。</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>正</translation>
    </message>
    <message>
        <source>Threshold {value}</source>
        <translation>阈值 {value}</translation>
    </message>
    <message>
        <source>All four counts are 0, so every metric is undefined.</source>
        <translation>四个计数都是 0，所有指标都没有定义。</translation>
    </message>
    <message>
        <source>Nothing is predicted positive, so precision is undefined.</source>
        <translation>没有预测为正的样本，所以精确率没有定义。</translation>
    </message>
    <message>
        <source>There are no positives, so recall is undefined.</source>
        <translation>没有正例，所以召回率没有定义。</translation>
    </message>
    <message>
        <source>Accuracy is {accuracy}, yet only {recall} of the positives are found: they are rare.</source>
        <translation>准确率是 {accuracy}，却只找到了 {recall} 的正例：因为正例很稀少。</translation>
    </message>
    <message>
        <source>Drag the margin or a residual. The four typed counts drive Metrics.</source>
        <translation>拖动间隔或残差。手动输入的四个计数决定“指标”。</translation>
    </message>
    <message>
        <source>Drag the threshold, or press Play to sweep it: precision trades with recall.</source>
        <translation>拖动阈值，或按播放让它扫过去：精确率和召回率此消彼长。</translation>
    </message>
    <message>
        <source>Loss on the example</source>
        <translation>该样本上的损失</translation>
    </message>
    <message>
        <source>Finish this round: forward, backward and the update.</source>
        <translation>完成这一轮：前向、反向和更新。</translation>
    </message>
    <message>
        <source>Round {round:,} · step {step:,}</source>
        <translation>第 {round:,} 轮 · 第 {step:,} 步</translation>
    </message>
    <message>
        <source>Divide the learning rate by 10</source>
        <translation>把学习率除以 10</translation>
    </message>
    <message>
        <source>Stopped: with a learning rate of {rate}, the next update would blow the loss up.</source>
        <translation>已停止：学习率为 {rate} 时，下一次更新会使损失爆炸。</translation>
    </message>
    <message>
        <source>Every gradient is 0, so an update would change nothing. The loss stays at {loss}.</source>
        <translation>所有梯度都是 0，更新不会改变任何东西。损失停在 {loss}。</translation>
    </message>
    <message>
        <source>Draw them from the seed</source>
        <translation>由随机种子生成</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>链式法则</translation>
    </message>
    <message>
        <source>Finite difference</source>
        <translation>有限差分</translation>
    </message>
    <message>
        <source>After the update</source>
        <translation>更新之后</translation>
    </message>
    <message>
        <source>Finite difference: (L(w + h) − L(w − h)) / 2h, with h = {nudge} × max(1, |w|). Double-click a value to edit it.</source>
        <translation>有限差分：(L(w + h) − L(w − h)) / 2h，其中 h = {nudge} × max(1, |w|)。双击数值即可修改。</translation>
    </message>
    <message>
        <source>✓ agrees</source>
        <translation>✓ 一致</translation>
    </message>
    <message>
        <source>differs: L bends within h</source>
        <translation>不一致：L 在 h 之内有折点</translation>
    </message>
    <message>
        <source>was</source>
        <translation>原为</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Softmax p</source>
        <translation>Softmax p</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Forward {name}</source>
        <translation>前向 {name}</translation>
    </message>
    <message>
        <source>Backward {name}</source>
        <translation>反向 {name}</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Step forward to fill in the question marks, and then backward for the gradients.</source>
        <translation>先逐步前向，填上各个问号，再反向求梯度。</translation>
    </message>
    <message>
        <source>The update made the loss fall from {before} to {after}.</source>
        <translation>这次更新使损失从 {before} 降到 {after}。</translation>
    </message>
    <message>
        <source>The update did not lower the loss: it went from {before} to {after}.</source>
        <translation>这次更新没有降低损失：它从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>Every gradient is known. The update moves each weight against its gradient.</source>
        <translation>所有梯度都已求出。更新会让每个权重沿梯度的反方向移动。</translation>
    </message>
    <message>
        <source>{name} is worked out from the nodes that lead into it.</source>
        <translation>{name} 由指向它的各节点算出。</translation>
    </message>
    <message>
        <source>The gradient at {name}, times each local slope, goes down the edges.</source>
        <translation>{name} 处的梯度乘以各局部斜率，沿各条边传下去。</translation>
    </message>
    <message>
        <source>The score {name} is a weighted sum, with no activation.</source>
        <translation>得分 {name} 是一个加权和，没有激活函数。</translation>
    </message>
    <message>
        <source>{name} weighs its inputs, adds its bias and activates.</source>
        <translation>{name} 对输入加权、加上偏置，再激活。</translation>
    </message>
    <message>
        <source>Softmax turns the scores into probabilities that add up to 1.</source>
        <translation>Softmax 把得分变成总和为 1 的概率。</translation>
    </message>
    <message>
        <source>The forward pass ends with a loss of {loss}.</source>
        <translation>前向传播结束，损失为 {loss}。</translation>
    </message>
    <message>
        <source>The backward pass begins: δ says how the loss follows each score.</source>
        <translation>反向传播开始：δ 表示损失如何随每个得分变化。</translation>
    </message>
    <message>
        <source>Each weight of {name} has the gradient δ × the value that it multiplies.</source>
        <translation>{name} 的每个权重的梯度是 δ × 它所乘的值。</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新的值</translation>
    </message>
    <message>
        <source>Gradients are green, and δ is ∂L/∂z. Click a weight, an input or y to type it, or drag it up or down.</source>
        <translation>绿色是梯度，δ 即 ∂L/∂z。点击权重、输入或 y 可输入新值，也可上下拖动。</translation>
    </message>
    <message>
        <source>Computation graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Gradients are green; an edge shows the gradient from above × the local slope. Click or drag a framed number.</source>
        <translation>绿色是梯度；每条边显示上游的梯度 × 局部斜率。可点击或拖动带框的数。</translation>
    </message>
    <message>
        <source>The class that the model should predict for this example.</source>
        <translation>模型对这个样本应当预测出的类别。</translation>
    </message>
    <message>
        <source>The step just taken, to five significant digits.</source>
        <translation>刚刚完成的一步，保留五位有效数字。</translation>
    </message>
    <message>
        <source>Work out each value, from left to right.</source>
        <translation>从左到右算出每个值。</translation>
    </message>
    <message>
        <source>Carry the gradient back with the chain rule.</source>
        <translation>用链式法则把梯度传回去。</translation>
    </message>
    <message>
        <source>Move each weight against its gradient.</source>
        <translation>让每个权重沿梯度的反方向移动。</translation>
    </message>
    <message>
        <source>Weighted sum of {name}</source>
        <translation>{name} 的加权和</translation>
    </message>
    <message>
        <source>Activation: {name}</source>
        <translation>激活函数：{name}</translation>
    </message>
    <message>
        <source>Taking off the largest score changes no probability.</source>
        <translation>减去最大的得分不会改变任何概率。</translation>
    </message>
    <message>
        <source>Loss: {name}</source>
        <translation>损失：{name}</translation>
    </message>
    <message>
        <source>The true class is “{name}”, and log is natural.</source>
        <translation>真实类别是“{name}”，log 是自然对数。</translation>
    </message>
    <message>
        <source>In this formula, δ is Huber&apos;s threshold, 1.</source>
        <translation>此公式中的 δ 是 Huber 的阈值 1。</translation>
    </message>
    <message>
        <source>The gradient at the score, δ</source>
        <translation>得分处的梯度 δ</translation>
    </message>
    <message>
        <source>y is 1 for the true class, and 0 for the others.</source>
        <translation>真实类别的 y 是 1，其余是 0。</translation>
    </message>
    <message>
        <source>What comes back to {name}</source>
        <translation>传回 {name} 的梯度</translation>
    </message>
    <message>
        <source>Through the activation</source>
        <translation>经过激活函数</translation>
    </message>
    <message>
        <source>Chain rule on each edge</source>
        <translation>每条边上的链式法则</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Finite-difference check</source>
        <translation>有限差分检验</translation>
    </message>
    <message>
        <source>The function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>The value of {name}</source>
        <translation>{name} 的值</translation>
    </message>
    <message>
        <source>Local slopes</source>
        <translation>局部斜率</translation>
    </message>
    <message>
        <source>Before: {loss}</source>
        <translation>之前：{loss}</translation>
    </message>
    <message>
        <source>After: {loss}</source>
        <translation>之后：{loss}</translation>
    </message>
    <message>
        <source>Change: {change}</source>
        <translation>变化：{change}</translation>
    </message>
    <message>
        <source>Update, continued</source>
        <translation>更新（续）</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏空间</translation>
    </message>
    <message>
        <source>Layer {layer}</source>
        <translation>第 {layer} 层</translation>
    </message>
    <message>
        <source>Input grid</source>
        <translation>输入网格</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>Unit {unit}</source>
        <translation>单元 {unit}</translation>
    </message>
    <message>
        <source>Main direction of {units} units (the view keeps {share})</source>
        <translation>{units} 个单元的主方向（视图保留 {share}）</translation>
    </message>
    <message>
        <source>Second direction</source>
        <translation>第二方向</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Multipliers</source>
        <translation>乘子</translation>
    </message>
    <message>
        <source>Margin m = s·y</source>
        <translation>间隔 m = s·y</translation>
    </message>
    <message>
        <source>Multiplier α</source>
        <translation>乘子 α</translation>
    </message>
    <message>
        <source>Wrong side</source>
        <translation>错误一侧</translation>
    </message>
    <message>
        <source>Beyond the margin
α = 0: {n:,}</source>
        <translation>间隔之外
α = 0：{n:,}</translation>
    </message>
    <message>
        <source>On the margin
0 &lt; α &lt; C: {n:,}</source>
        <translation>间隔边界上
0 &lt; α &lt; C：{n:,}</translation>
    </message>
    <message>
        <source>With slack
α = C: {n:,}</source>
        <translation>有松弛
α = C：{n:,}</translation>
    </message>
    <message>
        <source>Where they belong</source>
        <translation>应在的位置</translation>
    </message>
    <message>
        <source>Margin 2/‖w‖ = {width}</source>
        <translation>间隔 2/‖w‖ = {width}</translation>
    </message>
    <message>
        <source>Margin: the log-odds of the true class</source>
        <translation>间隔：真实类别的对数几率</translation>
    </message>
    <message>
        <source>Margin: the true class against the rest</source>
        <translation>间隔：真实类别对其余类别</translation>
    </message>
    <message>
        <source>Gain of each column: click one to split on it</source>
        <translation>各列的增益：点击一列即按它划分</translation>
    </message>
    <message>
        <source>Type a threshold of your own, or drag it on either plot.</source>
        <translation>输入你自己的阈值，或在任一图上拖动它。</translation>
    </message>
    <message>
        <source>Give up your own split.</source>
        <translation>放弃你自己的划分。</translation>
    </message>
    <message>
        <source>Follow the next split again</source>
        <translation>重新跟随下一次划分</translation>
    </message>
    <message>
        <source>{impurity} of each branch of {name}</source>
        <translation>{name} 各分支的{impurity}</translation>
    </message>
    <message>
        <source>Gain of each category of {name} against the rest</source>
        <translation>{name} 的每个取值对其余取值的增益</translation>
    </message>
    <message>
        <source>Gain along the thresholds of {name}</source>
        <translation>增益随 {name} 阈值的变化</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>This leaf is at the depth limit. Raise it to split here.</source>
        <translation>此叶节点已达最大深度。调高最大深度才能在此划分。</translation>
    </message>
    <message>
        <source>The threshold must be at least {low} and below {high}, not “{given}”.</source>
        <translation>阈值必须不小于 {low} 且小于 {high}，不能是“{given}”。</translation>
    </message>
    <message>
        <source>Node at depth {depth}</source>
        <translation>深度为 {depth} 的节点</translation>
    </message>
    <message>
        <source>The root</source>
        <translation>根节点</translation>
    </message>
    <message>
        <source>Next split</source>
        <translation>下一次划分</translation>
    </message>
    <message>
        <source>Training points: {count:,}</source>
        <translation>训练点：{count:,}</translation>
    </message>
    <message>
        <source>≈ from a sample of {count:,} rows</source>
        <translation>≈ 由 {count:,} 行的抽样得出</translation>
    </message>
    <message>
        <source>This leaf is pure: there is nothing to gain.</source>
        <translation>此叶节点是纯的：没有增益可得。</translation>
    </message>
    <message>
        <source>Pruning made this a leaf: its splits gain less than their leaves cost.</source>
        <translation>剪枝使它成为叶节点：其划分的增益低于所增叶节点的代价。</translation>
    </message>
    <message>
        <source>No split of these points leaves enough of them on each side.</source>
        <translation>这些点没有任何划分能使每一侧都留下足够的点。</translation>
    </message>
    <message>
        <source>The best split is {split}, with a gain of {gain}.</source>
        <translation>最佳划分是 {split}，增益为 {gain}。</translation>
    </message>
    <message>
        <source>Your split {split} gains {gain}, or {share} of the best. That is {best}, with {most}.</source>
        <translation>你的划分 {split} 增益为 {gain}，是最佳值的 {share}。最佳划分是 {best}，增益为 {most}。</translation>
    </message>
    <message>
        <source>Hover to see the points.</source>
        <translation>悬停可看到对应的点。</translation>
    </message>
    <message>
        <source>{vector}, not to scale</source>
        <translation>{vector}，未按比例</translation>
    </message>
    <message>
        <source>Tied; the nearest is {name}</source>
        <translation>平票；最近的是 {name}</translation>
    </message>
    <message>
        <source>The vote goes to {name}</source>
        <translation>投票结果是 {name}</translation>
    </message>
    <message>
        <source>{name}, group {group}</source>
        <translation>{name}，{group} 组</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>新类别</translation>
    </message>
    <message>
        <source>Score ±1</source>
        <translation>得分 ±1</translation>
    </message>
    <message>
        <source>At first, every training point weighs the same.</source>
        <translation>起初，每个训练点的权重相同。</translation>
    </message>
    <message>
        <source>Tree {number} on its weights: ε = {error}, α = {alpha}</source>
        <translation>第 {number} 棵树及所用权重：ε = {error}，α = {alpha}</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>判错</translation>
    </message>
    <message>
        <source>Heaviest mistakes</source>
        <translation>权重最大的错分点</translation>
    </message>
    <message>
        <source>Weighted vote of {count:,}</source>
        <translation>{count:,} 棵树的加权投票</translation>
    </message>
    <message>
        <source>Group {name}</source>
        <translation>{name} 组</translation>
    </message>
    <message>
        <source>A slice: the other columns at typical values</source>
        <translation>切片：其余各列取典型值</translation>
    </message>
    <message>
        <source>A slice: {count:,} more columns at their means</source>
        <translation>切片：另外 {count:,} 列取均值</translation>
    </message>
    <message>
        <source>A slice: the third column at its mean</source>
        <translation>切片：第三列取均值</translation>
    </message>
    <message>
        <source>Train loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Test loss</source>
        <translation>测试损失</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>验证损失</translation>
    </message>
    <message>
        <source>Zero-one loss</source>
        <translation>0-1 损失</translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation>平均绝对误差</translation>
    </message>
    <message>
        <source>Train accuracy</source>
        <translation>训练准确率</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>测试准确率</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>验证准确率</translation>
    </message>
    <message>
        <source>Train zero-one loss</source>
        <translation>训练零一损失</translation>
    </message>
    <message>
        <source>Converged, but not to the shapes that you see: k-means draws only straight borders.</source>
        <translation>已收敛，但不是你看到的那些形状：k 均值只能画出直的边界。</translation>
    </message>
    <message>
        <source>Converged, but across the stripes: k-means expects round clusters.</source>
        <translation>已收敛，但切断了条带：k 均值假定簇是圆的。</translation>
    </message>
    <message>
        <source>Converged, but it splits the wide cluster: k-means favours clusters of equal spread.</source>
        <translation>已收敛，但拆开了宽的那个簇：k 均值偏好分散程度相同的簇。</translation>
    </message>
    <message>
        <source>Sum of squared distances</source>
        <translation>距离平方和</translation>
    </message>
    <message>
        <source>Start · step {step:,}</source>
        <translation>初始化 · 第 {step:,} 步</translation>
    </message>
    <message>
        <source>Iteration {count:,} · step {step:,}</source>
        <translation>迭代 {count:,} · 第 {step:,} 步</translation>
    </message>
    <message>
        <source>Each column is divided by its σ: {sigmas}</source>
        <translation>每列先除以各自的 σ：{sigmas}</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>Choose centre {number}</source>
        <translation>选择中心 {number}</translation>
    </message>
    <message>
        <source>Assign points</source>
        <translation>分配点</translation>
    </message>
    <message>
        <source>Move centroids</source>
        <translation>移动质心</translation>
    </message>
    <message>
        <source>This step is from before you changed “{name}”.</source>
        <translation>这一步在你修改“{name}”之前。</translation>
    </message>
    <message>
        <source>Start again with the change</source>
        <translation>带着修改重新开始</translation>
    </message>
    <message>
        <source>Use k = {k}</source>
        <translation>改用 k = {k}</translation>
    </message>
    <message>
        <source>Cluster {number} is empty: no point is nearest to its centroid.</source>
        <translation>簇 {number} 是空的：没有点离它的质心最近。</translation>
    </message>
    <message>
        <source>{count} clusters are empty: no point is nearest to their centroids.</source>
        <translation>有 {count} 个簇是空的：没有点离它们的质心最近。</translation>
    </message>
    <message>
        <source>Converged. {warning}</source>
        <translation>已收敛。{warning}</translation>
    </message>
    <message>
        <source>Re-seed</source>
        <translation>重新放置</translation>
    </message>
    <message>
        <source>Converged, but the column with the large numbers decided every distance.</source>
        <translation>已收敛，但所有距离都由数值大的那一列决定。</translation>
    </message>
    <message>
        <source>Converged in iteration {count:,}: no point switched. The objective is {objective}.</source>
        <translation>在第 {count:,} 次迭代收敛：没有点换簇。目标函数是 {objective}。</translation>
    </message>
    <message>
        <source>Compare the methods</source>
        <translation>比较各种方法</translation>
    </message>
    <message>
        <source>Try {method}</source>
        <translation>试试 {method}</translation>
    </message>
    <message>
        <source>Click the plot to place centre {number} of {k}, or step to have it drawn for you.</source>
        <translation>点击图面放置第 {number} 个中心（共 {k} 个），或前进一步让程序抽取。</translation>
    </message>
    <message>
        <source>k-means++ draws {count} candidates for the next centre, far points (large dots) more often, and keeps the best. Press Play.</source>
        <translation>k-means++ 为下一个中心抽取 {count} 个候选，远的点（大圆点）更常被抽中，然后保留最好的。请按播放。</translation>
    </message>
    <message>
        <source>k-means++ draws the next centre, far points (large dots) more often.</source>
        <translation>k-means++ 抽取下一个中心，远的点（大圆点）更常被抽中。</translation>
    </message>
    <message>
        <source>The centroids are ready: drag them if you like, then assign the points.</source>
        <translation>质心已就绪：可以先拖动它们，再分配点。</translation>
    </message>
    <message>
        <source>Each centroid moved to the mean of its points. Some points may now switch.</source>
        <translation>每个质心都移到了它的点的均值处。有些点现在可能要换簇。</translation>
    </message>
    <message>
        <source>Each point now belongs to its nearest centroid.</source>
        <translation>现在每个点都属于离它最近的质心。</translation>
    </message>
    <message>
        <source>1 point switched to a nearer centroid.</source>
        <translation>有 1 个点换到了更近的质心。</translation>
    </message>
    <message>
        <source>{count:,} points switched to a nearer centroid.</source>
        <translation>有 {count:,} 个点换到了更近的质心。</translation>
    </message>
    <message>
        <source>A position needs one number for each column ({width}), with commas between.</source>
        <translation>位置需要每列一个数（共 {width} 个），以逗号分隔。</translation>
    </message>
    <message>
        <source>Position of the chosen centre</source>
        <translation>所选中心的位置</translation>
    </message>
    <message>
        <source>Choose a row</source>
        <translation>请选择一行</translation>
    </message>
    <message>
        <source>The steps of k-means. The next one is highlighted.</source>
        <translation>k 均值的各个步骤。突出显示的是下一步。</translation>
    </message>
    <message>
        <source>Choose k first centroids</source>
        <translation>选出 k 个初始质心</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Each point to its nearest centroid</source>
        <translation>每个点归最近的质心</translation>
    </message>
    <message>
        <source>Each centroid to its points&apos; mean</source>
        <translation>每个质心移到其点的均值</translation>
    </message>
    <message>
        <source>Next: {step}</source>
        <translation>下一步：{step}</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Sum of squares</source>
        <translation>平方和</translation>
    </message>
    <message>
        <source>Type its coordinates, with commas between them.</source>
        <translation>输入它的坐标，以逗号分隔。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a centroid at the point that is worst served.</source>
        <translation>在离质心最远的那个点处添加一个质心。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove the chosen centroid.</source>
        <translation>删除所选的质心。</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移到</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Known class</source>
        <translation>已知类别</translation>
    </message>
    <message>
        <source>There are no clusters yet to compare with the classes.</source>
        <translation>还没有可与类别比较的簇。</translation>
    </message>
    <message>
        <source>{count:,} clusters are too many for a table.</source>
        <translation>{count:,} 个簇太多，无法列成表格。</translation>
    </message>
    <message>
        <source>In none</source>
        <translation>未归入</translation>
    </message>
    <message>
        <source>Agreement {score} (adjusted Rand index: 1 is perfect, 0 is chance).</source>
        <translation>一致程度 {score}（调整兰德指数：1 为完全一致，0 相当于随机）。</translation>
    </message>
    <message>
        <source>Move centroid</source>
        <translation>移动质心</translation>
    </message>
    <message>
        <source>There can be {most} centroids at most.</source>
        <translation>质心最多 {most} 个。</translation>
    </message>
    <message>
        <source>Add centroid</source>
        <translation>添加质心</translation>
    </message>
    <message>
        <source>The last centroid cannot be removed.</source>
        <translation>不能删除最后一个质心。</translation>
    </message>
    <message>
        <source>Remove centroid</source>
        <translation>删除质心</translation>
    </message>
    <message>
        <source>Choose k</source>
        <translation>选择 k</translation>
    </message>
    <message>
        <source>k: look for the peak (from {count:,} rows)</source>
        <translation>k：找峰值（由 {count:,} 行得出）</translation>
    </message>
    <message>
        <source>k: look for the peak</source>
        <translation>k：找峰值</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>k: look for the elbow (best of {count} starts each)</source>
        <translation>k：找肘部（各取 {count} 次初始化中最好的）</translation>
    </message>
    <message>
        <source>k: look for the elbow</source>
        <translation>k：找肘部</translation>
    </message>
    <message>
        <source>The silhouette peaks at k = {k}. Click a k to use it.</source>
        <translation>轮廓系数在 k = {k} 处最高。点击某个 k 即可使用。</translation>
    </message>
    <message>
        <source>Reduce a picture to k colours. A large one is first scaled down to {most:,} pixels.</source>
        <translation>把图片减少到 k 种颜色。大图会先缩小到 {most:,} 像素。</translation>
    </message>
    <message>
        <source>Your picture…</source>
        <translation>你的图片…</translation>
    </message>
    <message>
        <source>Open a picture</source>
        <translation>打开图片</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>正在读取图片</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Original, {width} × {height} pixels</source>
        <translation>原图，{width} × {height} 像素</translation>
    </message>
    <message>
        <source>No colours have been chosen yet</source>
        <translation>还没有选出颜色</translation>
    </message>
    <message>
        <source>Objective {value}</source>
        <translation>目标函数 {value}</translation>
    </message>
    <message>
        <source>Each pixel in the colour of its centroid (k = {count})</source>
        <translation>每个像素取其质心的颜色（k = {count}）</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>多次重启</translation>
    </message>
    <message>
        <source>Restarts. Press a number to load one.</source>
        <translation>多次重启。按数字键可载入其中一个。</translation>
    </message>
    <message>
        <source>{count} of 8 stop in a worse local optimum. Click to load.</source>
        <translation>8 次中有 {count} 次停在较差的局部最优。点击可载入。</translation>
    </message>
    <message>
        <source>All 8 reach the same objective. Click to load.</source>
        <translation>8 次都达到相同的目标函数值。点击可载入。</translation>
    </message>
    <message>
        <source>{objective} · best</source>
        <translation>{objective} · 最佳</translation>
    </message>
    <message>
        <source>Component {number} ({share})</source>
        <translation>主成分 {number}（{share}）</translation>
    </message>
    <message>
        <source>Likely next</source>
        <translation>可能被抽中</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>不太可能</translation>
    </message>
    <message>
        <source>Just switched</source>
        <translation>刚换簇</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Switched</source>
        <translation>换簇点数</translation>
    </message>
    <message>
        <source>Distances are standardized</source>
        <translation>距离已标准化</translation>
    </message>
    <message>
        <source>Clustered in {count} columns, drawn on 2 components</source>
        <translation>按 {count} 列聚类，绘制在 2 个主成分上</translation>
    </message>
    <message>
        <source>Drawn on 2 columns until the components are ready</source>
        <translation>主成分算好之前，先绘制在 2 列上</translation>
    </message>
    <message>
        <source>Clustered in {count} columns, drawn on 2 of them</source>
        <translation>按 {count} 列聚类，绘制其中 2 列</translation>
    </message>
    <message>
        <source>Chance of being drawn: D² / ΣD² = {chance}</source>
        <translation>被抽中的概率：D² / ΣD² = {chance}</translation>
    </message>
    <message>
        <source>Nearest is {new}: it will switch from {old}</source>
        <translation>最近的是 {new}：它将从 {old} 换过去</translation>
    </message>
    <message>
        <source>A tie goes to the lowest number: {name}</source>
        <translation>距离相同时取编号最小的：{name}</translation>
    </message>
    <message>
        <source>Nearest is {name}</source>
        <translation>最近的是 {name}</translation>
    </message>
    <message>
        <source>Assign point {row:,} at {place}</source>
        <translation>分配位于 {place} 的点 {row:,}</translation>
    </message>
    <message>
        <source>Farther centroids</source>
        <translation>较远的质心</translation>
    </message>
    <message>
        <source>Move {name} from {place}</source>
        <translation>把 {name} 从 {place} 移走</translation>
    </message>
    <message>
        <source>No points have been assigned yet.</source>
        <translation>还没有分配任何点。</translation>
    </message>
    <message>
        <source>It has no points, so it stays where it is.</source>
        <translation>它没有点，所以留在原处。</translation>
    </message>
    <message>
        <source>Mean: {place}</source>
        <translation>均值：{place}</translation>
    </message>
    <message>
        <source>Objective: a sum, not a mean</source>
        <translation>目标函数：是总和，不是均值</translation>
    </message>
    <message>
        <source>Cluster by cluster:</source>
        <translation>逐簇计算：</translation>
    </message>
    <message>
        <source>The number of the point to work through.</source>
        <translation>要演算的点的编号。</translation>
    </message>
    <message>
        <source>Click a point or a centroid.</source>
        <translation>点击一个点或一个质心。</translation>
    </message>
    <message>
        <source>There are no centroids yet.</source>
        <translation>还没有质心。</translation>
    </message>
    <message>
        <source>The points are numbered 1 to {count:,}.</source>
        <translation>点的编号是 1 到 {count:,}。</translation>
    </message>
    <message>
        <source>Use the scores on the two shown components as that tab&apos;s data.</source>
        <translation>把所示两个主成分上的得分用作那个选项卡的数据。</translation>
    </message>
    <message>
        <source>Classify by the two shown components, fitted again on the training rows alone.</source>
        <translation>用所示的两个主成分来分类，主成分只在训练行上重新拟合。</translation>
    </message>
    <message>
        <source>Send the projection to</source>
        <translation>把投影发送到</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Start a vector</source>
        <translation>取初始向量</translation>
    </message>
    <message>
        <source>PC1 is nearly just {name}, whose large numbers make {share} of the variance.</source>
        <translation>PC1 几乎就是 {name}：它的数值很大，占了 {share} 的方差。</translation>
    </message>
    <message>
        <source>Back to your line</source>
        <translation>回到你的直线</translation>
    </message>
    <message>
        <source>Watch it on the data</source>
        <translation>在数据上观看</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>重构</translation>
    </message>
    <message>
        <source>Point {row:,}, from this many components. Click any other point.</source>
        <translation>用这么多个主成分重构的点 {row:,}。可点击任意其他点。</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原图</translation>
    </message>
    <message>
        <source>Your line</source>
        <translation>你的直线</translation>
    </message>
    <message>
        <source>Variance along it</source>
        <translation>沿直线的方差</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Their sum</source>
        <translation>两者之和</translation>
    </message>
    <message>
        <source>Find the most variance.</source>
        <translation>找出最大的方差。</translation>
    </message>
    <message>
        <source>Variance kept</source>
        <translation>保留的方差</translation>
    </message>
    <message>
        <source>Covariance</source>
        <translation>协方差</translation>
    </message>
    <message>
        <source>The vector z</source>
        <translation>向量 z</translation>
    </message>
    <message>
        <source>The mean of each column</source>
        <translation>每列的均值</translation>
    </message>
    <message>
        <source>{matrix}, one column in {count}</source>
        <translation>{matrix}，每 {count} 列取一列</translation>
    </message>
    <message>
        <source>Loadings</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>The {count} columns that count most in the projection</source>
        <translation>在投影中分量最重的 {count} 列</translation>
    </message>
    <message>
        <source>Each component is this weighted sum of the columns.</source>
        <translation>每个主成分都是各列的这样一个加权和。</translation>
    </message>
    <message>
        <source>{name}, standardized</source>
        <translation>{name}（已标准化）</translation>
    </message>
    <message>
        <source>{name}, centred</source>
        <translation>{name}（已中心化）</translation>
    </message>
    <message>
        <source>2σ ellipse</source>
        <translation>2σ 椭圆</translation>
    </message>
    <message>
        <source>Rebuilt</source>
        <translation>已重构</translation>
    </message>
    <message>
        <source>Projected</source>
        <translation>已投影</translation>
    </message>
    <message>
        <source>On your line</source>
        <translation>在你的直线上</translation>
    </message>
    <message>
        <source>Drag a handle.</source>
        <translation>拖动手柄。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>各列</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>The {count} longest arrows</source>
        <translation>最长的 {count} 个箭头</translation>
    </message>
    <message>
        <source>Hover a point for its row.</source>
        <translation>悬停在点上可看到它的那一行。</translation>
    </message>
    <message>
        <source>Row {row:,}</source>
        <translation>第 {row:,} 行</translation>
    </message>
    <message>
        <source>Scree</source>
        <translation>碎石图</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Variance (%)</source>
        <translation>方差（%）</translation>
    </message>
    <message>
        <source>Its share</source>
        <translation>各自占比</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>Keep {count}: {share}</source>
        <translation>保留 {count} 个：{share}</translation>
    </message>
    <message>
        <source>The first {count} of {all:,}. Drag the cut.</source>
        <translation>共 {all:,} 个，显示前 {count} 个。拖动截断线。</translation>
    </message>
    <message>
        <source>Drag the cut.</source>
        <translation>拖动截断线。</translation>
    </message>
    <message>
        <source>Principal plane</source>
        <translation>主平面</translation>
    </message>
    <message>
        <source>Drag to turn.</source>
        <translation>拖动可旋转。</translation>
    </message>
    <message>
        <source>Drag to turn. The axes are not to one scale.</source>
        <translation>拖动可旋转。各轴的比例不同。</translation>
    </message>
    <message>
        <source>Raw data</source>
        <translation>原始数据</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心化</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>已中心化</translation>
    </message>
    <message>
        <source>Scale by σ</source>
        <translation>除以 σ</translation>
    </message>
    <message>
        <source>Standardized</source>
        <translation>已标准化</translation>
    </message>
    <message>
        <source>Covariance matrix</source>
        <translation>协方差矩阵</translation>
    </message>
    <message>
        <source>Multiply by A</source>
        <translation>乘以 A</translation>
    </message>
    <message>
        <source>PC{number} · iteration {count}</source>
        <translation>PC{number} · 迭代 {count}</translation>
    </message>
    <message>
        <source>Take the limit</source>
        <translation>取极限</translation>
    </message>
    <message>
        <source>PC{number} found</source>
        <translation>已找到 PC{number}</translation>
    </message>
    <message>
        <source>Deflate</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>PC{number} taken out</source>
        <translation>已去除 PC{number}</translation>
    </message>
    <message>
        <source>Decompose</source>
        <translation>分解</translation>
    </message>
    <message>
        <source>Spectral theorem</source>
        <translation>谱定理</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>PCA looks for the directions in which the points vary most. Press Play to see how.</source>
        <translation>PCA 寻找点变化最大的那些方向。按播放，看看它是怎么做的。</translation>
    </message>
    <message>
        <source>The mean is taken off each column, so that the cloud sits on the origin.</source>
        <translation>每列都减去了均值，点云因此位于原点。</translation>
    </message>
    <message>
        <source>Each column is divided by its standard deviation σ, so that units no longer count.</source>
        <translation>每列都除以了它的标准差 σ，单位因此不再起作用。</translation>
    </message>
    <message>
        <source>A holds each column&apos;s variance on its diagonal, and beside it how two columns vary together.</source>
        <translation>A 的对角线上是每列的方差，其余位置表示两列如何一同变化。</translation>
    </message>
    <message>
        <source>Power iteration: each multiplication by A turns z toward the direction of most variance.</source>
        <translation>幂迭代：每乘一次 A，z 就向方差最大的方向转一点。</translation>
    </message>
    <message>
        <source>A no longer turns z, and only stretches it by λ = {value}: the variance along PC{number}.</source>
        <translation>A 不再转动 z，只把它拉伸 λ = {value} 倍：这就是沿 PC{number} 的方差。</translation>
    </message>
    <message>
        <source>Deflation takes PC{number} out of A, so that the same search finds the next component.</source>
        <translation>收缩把 PC{number} 从 A 中去除，同样的搜索就能找到下一个主成分。</translation>
    </message>
    <message>
        <source>A is symmetric, so its eigenvectors are at right angles, and A = UΛUᵀ.</source>
        <translation>A 是对称的，所以它的特征向量两两垂直，且 A = UΛUᵀ。</translation>
    </message>
    <message>
        <source>Each point keeps only its scores on the first {kept} of the components.</source>
        <translation>每个点只保留它在前 {kept} 个主成分上的得分。</translation>
    </message>
    <message>
        <source>Rebuilt from {kept} of the components, the points keep {share} of their variance.</source>
        <translation>用 {kept} 个主成分重构后，这些点保留了 {share} 的方差。</translation>
    </message>
    <message>
        <source>Constant, so it adds no variance and is not scaled: {names}.</source>
        <translation>常数列不贡献方差，也不缩放：{names}。</translation>
    </message>
    <message>
        <source>Turn the line until the points spread most along it. Then reveal the answer, or press Play.</source>
        <translation>转动直线，直到点沿它分布得最开。然后显示答案，或按播放。</translation>
    </message>
    <message>
        <source>PC{number} and PC{next} have equal eigenvalues: every direction in their plane is an eigenvector, so these two are just one choice.</source>
        <translation>PC{number} 和 PC{next} 的特征值相等：它们所在平面内的每个方向都是特征向量，这两个只是其中一种选择。</translation>
    </message>
    <message>
        <source>The next eigenvalue is {ratio} of this one, so z turns slowly. This is its exact limit.</source>
        <translation>下一个特征值是这一个的 {ratio}，所以 z 转得很慢。这是它的精确极限。</translation>
    </message>
    <message>
        <source>Centre point {row:,}</source>
        <translation>中心化点 {row:,}</translation>
    </message>
    <message>
        <source>Error: {total} − {variance} = {error}</source>
        <translation>误差：{total} − {variance} = {error}</translation>
    </message>
    <message>
        <source>Variance along your line</source>
        <translation>沿你的直线的方差</translation>
    </message>
    <message>
        <source>One entry</source>
        <translation>其中一个元素</translation>
    </message>
    <message>
        <source>The matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>The deflated matrix</source>
        <translation>收缩后的矩阵</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>Is z an eigenvector?</source>
        <translation>z 是特征向量吗？</translation>
    </message>
    <message>
        <source>Nearly</source>
        <translation>很接近了</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>还不是</translation>
    </message>
    <message>
        <source>The next z</source>
        <translation>下一个 z</translation>
    </message>
    <message>
        <source>Component {number}, exactly</source>
        <translation>主成分 {number} 的精确值</translation>
    </message>
    <message>
        <source>The spectral theorem</source>
        <translation>谱定理</translation>
    </message>
    <message>
        <source>The components are its columns</source>
        <translation>它的各列就是主成分</translation>
    </message>
    <message>
        <source>Share of variance</source>
        <translation>方差占比</translation>
    </message>
    <message>
        <source>Project point {row:,}</source>
        <translation>投影点 {row:,}</translation>
    </message>
    <message>
        <source>Rebuild it</source>
        <translation>重构它</translation>
    </message>
    <message>
        <source>Click a point to follow it.</source>
        <translation>点击一个点可跟踪它。</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>基函数</translation>
    </message>
    <message>
        <source>The fit is the sum of these terms. Point at one to name it.</source>
        <translation>拟合是这些项之和。指向某一项可看到它的名称。</translation>
    </message>
    <message>
        <source>Weight × feature</source>
        <translation>权重 × 特征</translation>
    </message>
    <message>
        <source>Fit: the sum</source>
        <translation>拟合：各项之和</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>各项</translation>
    </message>
    <message>
        <source>unit {unit}</source>
        <translation>单元 {unit}</translation>
    </message>
    <message>
        <source>High value</source>
        <translation>高值</translation>
    </message>
    <message>
        <source>Middle value</source>
        <translation>中间值</translation>
    </message>
    <message>
        <source>Low value</source>
        <translation>低值</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Actual {name}</source>
        <translation>实际的 {name}</translation>
    </message>
    <message>
        <source>Predicted {name}</source>
        <translation>预测的 {name}</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新分组</translation>
    </message>
    <message>
        <source>The line: the other columns at typical values</source>
        <translation>曲线：其余各列取典型值</translation>
    </message>
    <message>
        <source>Unit, rescaled</source>
        <translation>单元（已缩放）</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出的点</translation>
    </message>
    <message>
        <source>Levels of the fit</source>
        <translation>拟合的等值线</translation>
    </message>
    <message>
        <source>Perfect fit</source>
        <translation>完美拟合</translation>
    </message>
    <message>
        <source>Test R²</source>
        <translation>测试 R²</translation>
    </message>
    <message>
        <source>Train R²</source>
        <translation>训练 R²</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>MSE</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>Errors of each split</source>
        <translation>各数据集的误差</translation>
    </message>
    <message>
        <source>MSE is the mean of r², and MAE the mean of |r|. R² is 1 − MSE / the variance of the split&apos;s targets, and is undefined (–) where those are all equal.</source>
        <translation>MSE 是 r² 的均值，MAE 是 |r| 的均值。R² 是 1 − MSE / 该数据集目标值的方差；目标值全都相等时没有定义（–）。</translation>
    </message>
    <message>
        <source>Primal: ½‖w‖² + C Σ ξ</source>
        <translation>原始问题：½‖w‖² + C Σ ξ</translation>
    </message>
    <message>
        <source>Dual: Σ α − ½‖w‖²</source>
        <translation>对偶问题：Σ α − ½‖w‖²</translation>
    </message>
    <message>
        <source>Each step raises the dual. The two meet at the optimum.</source>
        <translation>每一步都使对偶目标上升，两者在最优点相遇。</translation>
    </message>
    <message>
        <source>Converged. The boundary rests on {count:,} of the {rows:,} training points: the support vectors.</source>
        <translation>已收敛。边界只取决于 {rows:,} 个训练点中的 {count:,} 个，即支持向量。</translation>
    </message>
    <message>
        <source>Catching up with the edit, {pairs:,} pairs a step.</source>
        <translation>正在跟上修改，每步优化 {pairs:,} 对。</translation>
    </message>
    <message>
        <source>Each class has a machine against the rest. A step optimizes a pair in each.</source>
        <translation>每个类别各有一个“一对其余”的向量机，每一步在其中各优化一对乘子。</translation>
    </message>
    <message>
        <source>Each step optimizes the multipliers α of two points that are out of place.</source>
        <translation>每一步优化两个违反最优条件的点的乘子 α。</translation>
    </message>
    <message>
        <source>auto: {rate}</source>
        <translation>自动：{rate}</translation>
    </message>
    <message>
        <source>Each round fits a small tree to what is left over, and adds a share η of it.</source>
        <translation>每一轮用一棵小树拟合剩余的部分，再按比例 η 加入模型。</translation>
    </message>
    <message>
        <source>Optimize a pair</source>
        <translation>优化一对</translation>
    </message>
    <message>
        <source>Newton&apos;s method: each iteration uses the slope and the curvature of the loss.</source>
        <translation>牛顿法：每次迭代同时利用损失的斜率和曲率。</translation>
    </message>
    <message>
        <source>Newton&apos;s method reached the optimum in {steps} iterations.</source>
        <translation>牛顿法经过 {steps} 次迭代到达最优解。</translation>
    </message>
    <message>
        <source>Solved exactly, since on this table descent would be slow to arrive.</source>
        <translation>已精确求解，因为在这张表上梯度下降很难到达最优解。</translation>
    </message>
    <message>
        <source>Watch descent</source>
        <translation>观看梯度下降</translation>
    </message>
    <message>
        <source>The step has died away, and the exact solver has settled the last digits.</source>
        <translation>步长已衰减殆尽，最后几位数字由精确求解器确定。</translation>
    </message>
    <message>
        <source>Descent is still short of the optimum.</source>
        <translation>梯度下降尚未到达最优解。</translation>
    </message>
    <message>
        <source>Use Newton&apos;s method</source>
        <translation>使用牛顿法</translation>
    </message>
    <message>
        <source>With these features the loss is a long, narrow valley, where descent crawls.</source>
        <translation>用这些特征时，损失是一条狭长的山谷，梯度下降在其中进展缓慢。</translation>
    </message>
    <message>
        <source>Jump to the exact fit</source>
        <translation>跳到精确解</translation>
    </message>
    <message>
        <source>A constant step would keep hopping over the minimum, so it decays: η = {rate} now.</source>
        <translation>恒定步长会在最小值两侧来回跳，所以步长在衰减：现在 η = {rate}。</translation>
    </message>
    <message>
        <source>Use descent</source>
        <translation>改用梯度下降</translation>
    </message>
    <message>
        <source>Converged after {steps:,} steps.</source>
        <translation>经过 {steps:,} 步后收敛。</translation>
    </message>
    <message>
        <source>Press Play, or take one step at a time.</source>
        <translation>按播放，或一步一步地走。</translation>
    </message>
    <message>
        <source>Not caught up yet: the pictures and figures are from earlier in this drag.</source>
        <translation>尚未跟上：图像和数字来自本次拖动的较早位置。</translation>
    </message>
    <message>
        <source>Dense vector of {count:,} numbers</source>
        <translation>含 {count:,} 个数的稠密向量</translation>
    </message>
    <message>
        <source>Type any string</source>
        <translation>输入任意字符串</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Sparse vector</source>
        <translation>稀疏向量</translation>
    </message>
    <message>
        <source>Sparse: {count:,} stored</source>
        <translation>稀疏：存储 {count:,} 个</translation>
    </message>
    <message>
        <source>Dense: {count:,} stored, {share} zeros</source>
        <translation>稠密：存储 {count:,} 个，{share} 是零</translation>
    </message>
    <message>
        <source>Unseen: no training string has it, so it has no weight.</source>
        <translation>未见过：训练字符串中都没有它，所以它没有权重。</translation>
    </message>
    <message>
        <source>Predicted: {name}</source>
        <translation>预测：{name}</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>未见过</translation>
    </message>
    <message>
        <source>String</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>A new string</source>
        <translation>新的字符串</translation>
    </message>
    <message>
        <source>Class of the new string</source>
        <translation>新字符串的类别</translation>
    </message>
    <message>
        <source>Add this string for training.</source>
        <translation>把这个字符串加入训练。</translation>
    </message>
    <message>
        <source>Remove the selected strings</source>
        <translation>删除选中的字符串</translation>
    </message>
    <message>
        <source>Click a string to try it. Double-click to edit.</source>
        <translation>点击字符串可试用，双击可编辑。</translation>
    </message>
    <message>
        <source>Blue speaks for “{name}”, and orange against it.</source>
        <translation>蓝色支持“{name}”，橙色反对。</translation>
    </message>
    <message>
        <source>Largest weights</source>
        <translation>最大权重</translation>
    </message>
    <message>
        <source>Every weight is 0 so far, and a score of 0 counts as wrong.</source>
        <translation>目前每个权重都是 0，而得分为 0 算作错误。</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>The point</source>
        <translation>这个点</translation>
    </message>
    <message>
        <source>{count:,} more</source>
        <translation>另有 {count:,} 个</translation>
    </message>
    <message>
        <source>n counts training points, and K the column&apos;s categories.</source>
        <translation>n 是训练点的个数，K 是该列的取值个数。</translation>
    </message>
    <message>
        <source>A category&apos;s factor</source>
        <translation>类别型取值的因子</translation>
    </message>
    <message>
        <source>μ and σ² are the class&apos;s mean and its variance over n.</source>
        <translation>μ 和 σ² 是该类别的均值和方差（除以 n）。</translation>
    </message>
    <message>
        <source>A number&apos;s factor</source>
        <translation>数值的因子</translation>
    </message>
    <message>
        <source>(the floor)</source>
        <translation>（下限）</translation>
    </message>
    <message>
        <source>constant: no evidence</source>
        <translation>常数：不提供证据</translation>
    </message>
    <message>
        <source>not seen in training: no evidence</source>
        <translation>训练中未出现：不提供证据</translation>
    </message>
    <message>
        <source>Kernel with point {number}</source>
        <translation>与第 {number} 个点的核</translation>
    </message>
    <message>
        <source>In the data&apos;s own units</source>
        <translation>以数据的原始单位表示</translation>
    </message>
    <message>
        <source>The same as one line</source>
        <translation>合成一条直线</translation>
    </message>
    <message>
        <source>On neither side</source>
        <translation>不在任何一侧</translation>
    </message>
    <message>
        <source>Its own α is {alpha}</source>
        <translation>它自己的 α 为 {alpha}</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>松弛量</translation>
    </message>
    <message>
        <source>At the optimum r(i) would be no larger than r(j).</source>
        <translation>在最优点，r(i) 不应大于 r(j)。</translation>
    </message>
    <message>
        <source>The next pair</source>
        <translation>下一对</translation>
    </message>
    <message>
        <source>Cut short, to keep both α between 0 and C</source>
        <translation>已截断，使两个 α 都在 0 与 C 之间</translation>
    </message>
    <message>
        <source>How far they move</source>
        <translation>移动多少</translation>
    </message>
    <message>
        <source>The new multipliers</source>
        <translation>新的乘子</translation>
    </message>
    <message>
        <source>Score, the sum</source>
        <translation>得分（总和）</translation>
    </message>
    <message>
        <source>loss = {loss}</source>
        <translation>损失 = {loss}</translation>
    </message>
    <message>
        <source>Score s</source>
        <translation>得分 s</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>g = mean of slope × value</source>
        <translation>g =（斜率 × 特征的取值）的均值</translation>
    </message>
    <message>
        <source>The next batch has {count:,} of the strings. Its first: “{text}”</source>
        <translation>下一批有 {count:,} 个字符串。第一个是“{text}”</translation>
    </message>
    <message>
        <source>Next batch</source>
        <translation>下一批</translation>
    </message>
    <message>
        <source>Let the model see {name}.</source>
        <translation>让模型看到 {name}。</translation>
    </message>
    <message>
        <source>The degree decides whether the model sees {name}.</source>
        <translation>模型能否看到 {name} 由次数决定。</translation>
    </message>
    <message>
        <source>Mean loss on the training points</source>
        <translation>训练点上的平均损失</translation>
    </message>
    <message>
        <source>Mean loss on the validation points</source>
        <translation>验证点上的平均损失</translation>
    </message>
    <message>
        <source>Mean loss on the test points</source>
        <translation>测试点上的平均损失</translation>
    </message>
    <message>
        <source>Estimated on a sample.</source>
        <translation>由抽样估计。</translation>
    </message>
    <message>
        <source>worst: {loss}</source>
        <translation>最差：{loss}</translation>
    </message>
    <message>
        <source>Worst group&apos;s loss</source>
        <translation>最差组的损失</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>损失地形</translation>
    </message>
    <message>
        <source>Drag the dot, or click anywhere, to set the weights.</source>
        <translation>拖动圆点，或点击任意位置，来设置权重。</translation>
    </message>
    <message>
        <source>Weight across</source>
        <translation>横轴权重</translation>
    </message>
    <message>
        <source>Weight up</source>
        <translation>纵轴权重</translation>
    </message>
    <message>
        <source>Value across</source>
        <translation>横轴的值</translation>
    </message>
    <message>
        <source>Value up</source>
        <translation>纵轴的值</translation>
    </message>
    <message>
        <source>Type a value for this weight.</source>
        <translation>为这个权重输入一个值。</translation>
    </message>
    <message>
        <source>Fit the view to the path.</source>
        <translation>使视图适合路径。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Whole path</source>
        <translation>完整路径</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>已走过</translation>
    </message>
    <message>
        <source>−Gradient</source>
        <translation>负梯度</translation>
    </message>
    <message>
        <source>With penalty</source>
        <translation>含惩罚项</translation>
    </message>
    <message>
        <source>≈ From a sample of the rows.</source>
        <translation>≈ 由部分行的抽样得出。</translation>
    </message>
    <message>
        <source>Batch descent diverges above η = {rate}.</source>
        <translation>η 超过 {rate} 时批量下降会发散。</translation>
    </message>
    <message>
        <source>Other weights at the finish.</source>
        <translation>其他权重取终点处的值。</translation>
    </message>
    <message>
        <source>Other weights fixed.</source>
        <translation>其他权重固定。</translation>
    </message>
    <message>
        <source>Click to choose the start.</source>
        <translation>点击可选择起点。</translation>
    </message>
    <message>
        <source>Drag the dot, and the model follows.</source>
        <translation>拖动圆点，模型会随之变化。</translation>
    </message>
    <message>
        <source>{weight}, standardized</source>
        <translation>{weight}（已标准化）</translation>
    </message>
    <message>
        <source>A weight must be a number within ±1e30, not “{text}”.</source>
        <translation>权重必须是 ±1e30 以内的数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>The exact solver sets the weights. Choose Descent to move them.</source>
        <translation>权重由精确求解决定。选择“梯度下降”才能移动它们。</translation>
    </message>
    <message>
        <source>Each optimizer&apos;s loss, rule and next update</source>
        <translation>每个优化器的损失、规则和下一次更新</translation>
    </message>
    <message>
        <source>Click an optimizer to see its rule and its next update.</source>
        <translation>点击一个优化器，查看它的规则和下一次更新。</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>优化器对比</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>开始对比</translation>
    </message>
    <message>
        <source>Go to any moment of the race.</source>
        <translation>跳到对比过程的任一时刻。</translation>
    </message>
    <message>
        <source>Pause the race</source>
        <translation>暂停对比</translation>
    </message>
    <message>
        <source>Numbers for {weight}</source>
        <translation>{weight} 的数值</translation>
    </message>
    <message>
        <source>(on a sample of the rows)</source>
        <translation>（基于部分行的抽样）</translation>
    </message>
    <message>
        <source>loss {value}</source>
        <translation>损失 {value}</translation>
    </message>
    <message>
        <source>{rule}, with g from a batch of {size}</source>
        <translation>{rule}，g 来自大小为 {size} 的批次</translation>
    </message>
    <message>
        <source>Diverged after {step} updates.</source>
        <translation>更新 {step} 次后发散。</translation>
    </message>
    <message>
        <source>{move}, shrunk to {weight}</source>
        <translation>{move}，收缩到 {weight}</translation>
    </message>
    <message>
        <source>The race has the updates 0 to {last}, not “{text}”.</source>
        <translation>对比的更新次数是 0 到 {last}，不能是“{text}”。</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Train loss {loss} + penalty {penalty} = {total}</source>
        <translation>训练损失 {loss} + 惩罚项 {penalty} = {total}</translation>
    </message>
    <message>
        <source>Go back to the charted step with the least validation loss: early stopping.</source>
        <translation>回到图中验证损失最小的那一步，即早停。</translation>
    </message>
    <message>
        <source>Best step</source>
        <translation>最佳一步</translation>
    </message>
    <message>
        <source>Measured on a sample of up to {rows:,} points a split</source>
        <translation>每个数据集最多抽取 {rows:,} 个点测得</translation>
    </message>
    <message>
        <source>Loss: {own}. The kept run has another ({other}), so it is not drawn</source>
        <translation>这里是{own}；保留的运行用的是{other}，因此不画出</translation>
    </message>
    <message>
        <source>Network diagram</source>
        <translation>网络结构图</translation>
    </message>
    <message>
        <source>Arrows choose a unit and Page Down one of its weights. Enter edits that.</source>
        <translation>方向键选择单元，Page Down 选择它的一个权重，Enter 编辑。</translation>
    </message>
    <message>
        <source>{count} units</source>
        <translation>{count} 个单元</translation>
    </message>
    <message>
        <source>1 unit</source>
        <translation>1 个单元</translation>
    </message>
    <message>
        <source>{shown} of {count:,}</source>
        <translation>{shown} / {count:,}</translation>
    </message>
    <message>
        <source>Remove the last layer</source>
        <translation>删除最后一层</translation>
    </message>
    <message>
        <source>Add a hidden layer</source>
        <translation>添加一个隐藏层</translation>
    </message>
    <message>
        <source>{count} dead</source>
        <translation>{count} 个死亡</translation>
    </message>
    <message>
        <source>{count} saturated</source>
        <translation>{count} 个饱和</translation>
    </message>
    <message>
        <source>left out of the next update</source>
        <translation>下一次更新不用</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>负面</translation>
    </message>
    <message>
        <source>above 0</source>
        <translation>大于 0</translation>
    </message>
    <message>
        <source>below 0</source>
        <translation>小于 0</translation>
    </message>
    <message>
        <source>For point {number:,}.</source>
        <translation>针对点 {number:,}。</translation>
    </message>
    <message>
        <source>Strongest edges only.</source>
        <translation>只画最强的边。</translation>
    </message>
    <message>
        <source>Slices on two columns.</source>
        <translation>两列上的切片。</translation>
    </message>
    <message>
        <source>Point at a unit or a weight.</source>
        <translation>指向单元或权重。</translation>
    </message>
    <message>
        <source>Bias {value}</source>
        <translation>偏置 {value}</translation>
    </message>
    <message>
        <source>Weight {value}</source>
        <translation>权重 {value}</translation>
    </message>
    <message>
        <source>Gradient {value} on the next batch</source>
        <translation>下一批上的梯度 {value}</translation>
    </message>
    <message>
        <source>Click to type a new value.</source>
        <translation>点击可输入新的值。</translation>
    </message>
    <message>
        <source>Remove a unit from layer {layer}</source>
        <translation>从第 {layer} 层删除一个单元</translation>
    </message>
    <message>
        <source>Add a unit to layer {layer}</source>
        <translation>给第 {layer} 层添加一个单元</translation>
    </message>
    <message>
        <source>Dead: it is 0 at every training point.</source>
        <translation>死亡：它在每个训练点都是 0。</translation>
    </message>
    <message>
        <source>Saturated: it is flat at nearly every training point.</source>
        <translation>饱和：它在几乎每个训练点都是平的。</translation>
    </message>
    <message>
        <source>There is no validation share, so {held:,} training points are held out to validate and {train:,} train.</source>
        <translation>没有设置验证集，所以留出 {held:,} 个训练点做验证，{train:,} 个做训练。</translation>
    </message>
    <message>
        <source>{train:,} points train and {held:,} validate.</source>
        <translation>{train:,} 个点做训练，{held:,} 个做验证。</translation>
    </message>
    <message>
        <source>They are a sample of the data.</source>
        <translation>它们是数据的抽样。</translation>
    </message>
    <message>
        <source>The errors are the worst group&apos;s.</source>
        <translation>误差取最差的那一组。</translation>
    </message>
    <message>
        <source>The test set is not used.</source>
        <translation>没有使用测试集。</translation>
    </message>
    <message>
        <source>% wrong</source>
        <translation>错误率（%）</translation>
    </message>
    <message>
        <source>Off the scale</source>
        <translation>超出范围</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>{value}: train {train}, validation {validation}</source>
        <translation>{value}：训练 {train}，验证 {validation}</translation>
    </message>
    <message>
        <source>Use the best</source>
        <translation>采用最佳</translation>
    </message>
    <message>
        <source>Each error is the mean over {count} folds.</source>
        <translation>每个误差是 {count} 折的平均值。</translation>
    </message>
    <message>
        <source>Give the model the value with the least validation error.</source>
        <translation>让模型采用验证误差最小的值。</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>当前值</translation>
    </message>
    <message>
        <source>The penalty is ridge.</source>
        <translation>惩罚项是岭回归。</translation>
    </message>
    <message>
        <source>The features are standardized.</source>
        <translation>特征已标准化。</translation>
    </message>
    <message>
        <source>Click a value to use it.</source>
        <translation>点击某个值即可采用。</translation>
    </message>
    <message>
        <source>Every fit diverged.</source>
        <translation>每次拟合都发散了。</translation>
    </message>
    <message>
        <source>{name} = {value} is best so far: {error} on validation</source>
        <translation>目前 {name} = {value} 最好：验证误差 {error}</translation>
    </message>
    <message>
        <source>{name} = {value} is best: {error} on validation</source>
        <translation>{name} = {value} 最好：验证误差 {error}</translation>
    </message>
    <message>
        <source>Training points</source>
        <translation>训练点数</translation>
    </message>
    <message>
        <source>{count:,} points: train {train}, validation {validation}</source>
        <translation>{count:,} 个点：训练 {train}，验证 {validation}</translation>
    </message>
    <message>
        <source>Each mark is the median of {count} draws.</source>
        <translation>每个标记是 {count} 次抽取的中位数。</translation>
    </message>
    <message>
        <source>A wide gap calls for more data. Two high curves call for a richer model.</source>
        <translation>两条曲线相距很远，说明需要更多数据；两条都高，说明需要更强的模型。</translation>
    </message>
    <message>
        <source>Their mean</source>
        <translation>它们的均值</translation>
    </message>
    <message>
        <source>Their majority</source>
        <translation>它们的多数票</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>真实函数</translation>
    </message>
    <message>
        <source>{count} of the refits</source>
        <translation>其中 {count} 次重拟合</translation>
    </message>
    <message>
        <source>+ Variance</source>
        <translation>+ 方差</translation>
    </message>
    <message>
        <source>Bias² and noise</source>
        <translation>偏差²与噪声</translation>
    </message>
    <message>
        <source>The truth is unknown, so {fits} refits resample the {rows:,} training points and are measured on validation points.</source>
        <translation>真实函数未知，所以对 {rows:,} 个训练点重抽样做 {fits} 次重拟合，并在验证点上测量。</translation>
    </message>
    <message>
        <source>Bias²</source>
        <translation>偏差²</translation>
    </message>
    <message>
        <source>+ Noise</source>
        <translation>+ 噪声</translation>
    </message>
    <message>
        <source>{fits} refits, each on {rows:,} fresh points.</source>
        <translation>{fits} 次重拟合，每次用 {rows:,} 个新的点。</translation>
    </message>
    <message>
        <source>= Sum</source>
        <translation>= 总和</translation>
    </message>
    <message>
        <source>Measured error</source>
        <translation>实测误差</translation>
    </message>
    <message>
        <source>{count} more failed, and are left out.</source>
        <translation>另有 {count} 次失败，未计入。</translation>
    </message>
    <message>
        <source>Mean squared errors.</source>
        <translation>均为均方误差。</translation>
    </message>
    <message>
        <source>Shares of wrong predictions.</source>
        <translation>均为预测错误的比例。</translation>
    </message>
    <message>
        <source>Bias: how far the average fit is from the truth. Variance: how much fits differ.</source>
        <translation>偏差：平均拟合离真实函数有多远。方差：各次拟合相差多少。</translation>
    </message>
    <message>
        <source>Best in the class</source>
        <translation>假设类中最优</translation>
    </message>
    <message>
        <source>Best found in the class</source>
        <translation>假设类中找到的最优</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>学到的</translation>
    </message>
    <message>
        <source>True function</source>
        <translation>真实函数</translation>
    </message>
    <message>
        <source>+ Approximation</source>
        <translation>+ 近似误差</translation>
    </message>
    <message>
        <source>= Best in class</source>
        <translation>= 类中最优</translation>
    </message>
    <message>
        <source>+ Estimation</source>
        <translation>+ 估计误差</translation>
    </message>
    <message>
        <source>= Learned</source>
        <translation>= 学到的</translation>
    </message>
    <message>
        <source>Expected squared errors, at {count:,} fresh points.</source>
        <translation>在 {count:,} 个新的点上的期望平方误差。</translation>
    </message>
    <message>
        <source>Expected mistakes, at {count:,} fresh points.</source>
        <translation>在 {count:,} 个新的点上的期望错误率。</translation>
    </message>
    <message>
        <source>Estimation includes unfinished training.</source>
        <translation>估计误差也包含训练未完成的部分。</translation>
    </message>
    <message>
        <source>A richer model shrinks the approximation error, more data the estimation error.</source>
        <translation>更强的模型减小近似误差，更多的数据减小估计误差。</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Strength λ of {penalty}</source>
        <translation>{penalty} 的强度 λ</translation>
    </message>
    <message>
        <source>λ = {strength}: {zeros:,} of {count:,} weights are 0</source>
        <translation>λ = {strength}：{count:,} 个权重中有 {zeros:,} 个为 0</translation>
    </message>
    <message>
        <source>The weights are standardized.</source>
        <translation>权重已标准化。</translation>
    </message>
    <message>
        <source>Fitted to a sample of {rows:,} points.</source>
        <translation>在 {rows:,} 个点的抽样上拟合。</translation>
    </message>
    <message>
        <source>The {count} largest are shown.</source>
        <translation>显示最大的 {count} 个。</translation>
    </message>
    <message>
        <source>Click or drag to use a λ.</source>
        <translation>点击或拖动可采用某个 λ。</translation>
    </message>
    <message>
        <source>{name}, with the other columns at their means</source>
        <translation>{name}（其他列取均值）</translation>
    </message>
    <message>
        <source>Each fit is exact.</source>
        <translation>每次拟合都是精确解。</translation>
    </message>
    <message>
        <source>Each fit trains for {count:,} updates.</source>
        <translation>每次拟合更新 {count:,} 次。</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>一轮</translation>
    </message>
    <message>
        <source>Run to the end of this epoch (Shift+→)</source>
        <translation>运行到本轮结束（Shift+→）</translation>
    </message>
    <message>
        <source>Keep this run in a list and as dashed lines, and start again to change one thing.</source>
        <translation>把这次运行保留在列表中并画成虚线，然后重新开始，以便只改变一处。</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>保留这次运行</translation>
    </message>
    <message>
        <source>{news} Changing “{name}” made the model anew: earlier steps show the old one.</source>
        <translation>{news}修改“{name}”后模型已重建：之前的步骤仍是旧模型。</translation>
    </message>
    <message>
        <source>Step {step:,} of {end:,} has the least validation loss: {loss}. An edit here drops the later steps.</source>
        <translation>第 {step:,} 步（共 {end:,} 步）的验证损失最小：{loss}。在这里修改会丢弃之后的步骤。</translation>
    </message>
    <message>
        <source>From “{name}” (dashed) to this one: {what}.</source>
        <translation>从“{name}”（虚线）到这次运行：{what}。</translation>
    </message>
    <message>
        <source>Kept as “{name}”. Change one thing: the data, start and batch order stay the same.</source>
        <translation>已保留为“{name}”。请只改变一处：数据、初始值和批次顺序保持不变。</translation>
    </message>
    <message>
        <source>Rows skipped for a gap: {count:,} of {total:,}.</source>
        <translation>因缺失值而跳过的行：{total:,} 行中的 {count:,} 行。</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>填补缺失值</translation>
    </message>
    <message>
        <source>No training needed</source>
        <translation>无需训练</translation>
    </message>
    <message>
        <source>Iteration {step:,}</source>
        <translation>第 {step:,} 次迭代</translation>
    </message>
    <message>
        <source>Epoch {epoch:,} · step {step:,}</source>
        <translation>第 {epoch:,} 轮 · 第 {step:,} 步</translation>
    </message>
    <message>
        <source>Iterate</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>kNN has nothing to train: it asks the nearest training points.</source>
        <translation>kNN 无需训练：它直接询问最近的训练点。</translation>
    </message>
    <message>
        <source>Solved exactly, with no steps to take.</source>
        <translation>已精确求解，无需迭代。</translation>
    </message>
    <message>
        <source>Rewound to step {step:,} of {end:,}. An edit here drops the later steps.</source>
        <translation>已回退到第 {step:,} 步（共 {end:,} 步）。在这里修改会丢弃之后的步骤。</translation>
    </message>
    <message>
        <source>Press Play to train, or take one update at a time.</source>
        <translation>按播放开始训练，或每次更新一步。</translation>
    </message>
    <message>
        <source>Each update steps down the gradient over all the training points.</source>
        <translation>每次更新都沿全部训练点上的梯度下降一步。</translation>
    </message>
    <message>
        <source>Each update steps down the gradient on {batch:,} of the {rows:,} training points. An epoch uses each once.</source>
        <translation>每次更新沿 {rows:,} 个训练点中 {batch:,} 个的梯度下降一步。一轮把每个点各用一次。</translation>
    </message>
    <message>
        <source>Add a point of another class</source>
        <translation>添加一个其他类别的点</translation>
    </message>
    <message>
        <source>Remove the repeats</source>
        <translation>删除重复行</translation>
    </message>
    <message>
        <source>not penalized</source>
        <translation>不受惩罚</translation>
    </message>
    <message>
        <source>Momentum m</source>
        <translation>动量 m</translation>
    </message>
    <message>
        <source>Squared gradients v</source>
        <translation>梯度平方 v</translation>
    </message>
    <message>
        <source>Next update: {optimizer}</source>
        <translation>下一次更新：{optimizer}</translation>
    </message>
    <message>
        <source>τ = L1 strength × {step}</source>
        <translation>τ = L1 强度 × {step}</translation>
    </message>
    <message>
        <source>Shrink toward 0</source>
        <translation>向 0 收缩</translation>
    </message>
    <message>
        <source>The class whose score is shown</source>
        <translation>显示哪个类别的得分</translation>
    </message>
    <message>
        <source>Standardized: weight {w}, gradient {g}. Click to type.</source>
        <translation>标准化后：权重 {w}，梯度 {g}。点击可输入。</translation>
    </message>
    <message>
        <source>Gradient {g} on the next batch. Click to type.</source>
        <translation>下一批上的梯度 {g}。点击可输入。</translation>
    </message>
    <message>
        <source>The first {shown} of {count:,} weights.</source>
        <translation>{count:,} 个权重中的前 {shown} 个。</translation>
    </message>
    <message>
        <source>Weights that are exactly 0: {zeros} of {count}.</source>
        <translation>恰好为 0 的权重：{count} 个中有 {zeros} 个。</translation>
    </message>
    <message>
        <source>In the data&apos;s own units. Click a weight to type a new one.</source>
        <translation>以数据的原始单位表示。点击权重可输入新的值。</translation>
    </message>
    <message>
        <source>In the data&apos;s own units.</source>
        <translation>以数据的原始单位表示。</translation>
    </message>
    <message>
        <source>This point&apos;s gradient</source>
        <translation>这个点的梯度</translation>
    </message>
    <message>
        <source>The last factor is dropout&apos;s: 0, or 1 / (1 − p).</source>
        <translation>最后一个因子来自随机失活：0 或 1 / (1 − p)。</translation>
    </message>
    <message>
        <source>Back to layer {layer}</source>
        <translation>回传到第 {layer} 层</translation>
    </message>
    <message>
        <source>With the ridge term</source>
        <translation>加上岭回归项</translation>
    </message>
    <message>
        <source>Points {rows}.</source>
        <translation>点 {rows}。</translation>
    </message>
    <message>
        <source>This point&apos;s, plus the sum of the other {count:,}.</source>
        <translation>这个点的，加上其余 {count:,} 个之和。</translation>
    </message>
    <message>
        <source>The sum over {count:,} points.</source>
        <translation>{count:,} 个点之和。</translation>
    </message>
    <message>
        <source>This point is not among them.</source>
        <translation>这个点不在其中。</translation>
    </message>
    <message>
        <source>Only the worst group counts: {name}.</source>
        <translation>只计最差的组：{name}。</translation>
    </message>
    <message>
        <source>Mean over the next batch</source>
        <translation>下一批上的均值</translation>
    </message>
    <message>
        <source>{name} loss</source>
        <translation>{name}</translation>
    </message>
    <message>
        <source>Slope of the loss</source>
        <translation>损失的斜率</translation>
    </message>
    <message>
        <source>right side</source>
        <translation>在正确一侧</translation>
    </message>
    <message>
        <source>wrong side</source>
        <translation>在错误一侧</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>Margins, each against the rest</source>
        <translation>间隔（每类对其余）</translation>
    </message>
    <message>
        <source>The target is standardized too</source>
        <translation>目标值也已标准化</translation>
    </message>
    <message>
        <source>c = {value}, the Huber threshold</source>
        <translation>c = {value}，即 Huber 阈值</translation>
    </message>
    <message>
        <source>Features φ(x)</source>
        <translation>特征 φ(x)</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已失活</translation>
    </message>
    <message>
        <source>Prediction drops nothing, so the plot shows another score.</source>
        <translation>预测时不做失活，所以图上的得分与此不同。</translation>
    </message>
    <message>
        <source>Dropout in layer {layer}</source>
        <translation>第 {layer} 层的随机失活</translation>
    </message>
    <message>
        <source>The present weights in the data&apos;s own units</source>
        <translation>以数据原始单位表示的当前权重</translation>
    </message>
    <message>
        <source>Itself</source>
        <translation>它自己</translation>
    </message>
    <message>
        <source>Point {number}</source>
        <translation>点 {number}</translation>
    </message>
    <message>
        <source>The nearest training points: k = {k}</source>
        <translation>最近的训练点：k = {k}</translation>
    </message>
    <message>
        <source>More points are as near: repeats are taken in proportion, others by a fixed draw.</source>
        <translation>还有同样近的点：重复的行按比例选取，其余由固定的抽签决定。</translation>
    </message>
    <message>
        <source>A tie goes to the nearest of the tied.</source>
        <translation>平票时取其中最近的。</translation>
    </message>
    <message>
        <source>Their vote</source>
        <translation>它们的投票</translation>
    </message>
    <message>
        <source>Draws, with replacement</source>
        <translation>有放回抽取的次数</translation>
    </message>
    <message>
        <source>Different points drawn</source>
        <translation>抽到的不同点</translation>
    </message>
    <message>
        <source>Out of bag</source>
        <translation>袋外</translation>
    </message>
    <message>
        <source>Draws of this point</source>
        <translation>此点被抽到的次数</translation>
    </message>
    <message>
        <source>Sample {number}</source>
        <translation>第 {number} 个样本集</translation>
    </message>
    <message>
        <source>Out of bag: the {count:,} that never saw it</source>
        <translation>袋外：未见过此点的 {count:,} 棵树</translation>
    </message>
    <message>
        <source>Its leaf&apos;s draws: its vote</source>
        <translation>叶节点中的样本：它的投票</translation>
    </message>
    <message>
        <source>No tree yet: all the training points</source>
        <translation>还没有树：全部训练点</translation>
    </message>
    <message>
        <source>What the trees say</source>
        <translation>各棵树的预测</translation>
    </message>
    <message>
        <source>A mixed leaf shares out its vote.</source>
        <translation>不纯的叶节点按比例分配它的一票。</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>Winner: {name}</source>
        <translation>胜出：{name}</translation>
    </message>
    <message>
        <source>Every class is ruled out, which leaves 0 / 0.</source>
        <translation>所有类别都被排除，只剩 0 / 0。</translation>
    </message>
    <message>
        <source>Sum: {terms}</source>
        <translation>总和：{terms}</translation>
    </message>
    <message>
        <source>Point {number:,}, a training point</source>
        <translation>点 {number:,}，训练点</translation>
    </message>
    <message>
        <source>Point {number:,}, a validation point</source>
        <translation>点 {number:,}，验证点</translation>
    </message>
    <message>
        <source>Point {number:,}, a test point</source>
        <translation>点 {number:,}，测试点</translation>
    </message>
    <message>
        <source>The run has converged, so it makes no more updates.</source>
        <translation>运行已收敛，不再更新。</translation>
    </message>
    <message>
        <source>The run is stuck, so it makes no more updates.</source>
        <translation>运行已停滞，不再更新。</translation>
    </message>
    <message>
        <source>The next update diverges, so it is not made.</source>
        <translation>下一次更新会发散，所以不执行。</translation>
    </message>
    <message>
        <source>It decays with each update since the last edit.</source>
        <translation>自上次修改起，它随每次更新衰减。</translation>
    </message>
    <message>
        <source>Previous point ([)</source>
        <translation>上一个点（[）</translation>
    </message>
    <message>
        <source>Next point (])</source>
        <translation>下一个点（]）</translation>
    </message>
    <message>
        <source>Follow the next batch again</source>
        <translation>重新跟随下一批</translation>
    </message>
    <message>
        <source>The unit whose weights are followed</source>
        <translation>跟踪哪个单元的权重</translation>
    </message>
    <message>
        <source>The gradient and the update are shown for this unit&apos;s weights.</source>
        <translation>显示这个单元的权重的梯度和更新。</translation>
    </message>
    <message>
        <source>Significant digits</source>
        <translation>有效数字</translation>
    </message>
    <message>
        <source>Significant digits. The calculation itself is never rounded.</source>
        <translation>有效数字。计算本身从不舍入。</translation>
    </message>
    <message>
        <source>Write out every line of the long lists, whenever the run is paused.</source>
        <translation>运行暂停时，写出长列表的每一行。</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Go to the end, or back to the start</source>
        <translation>跳到末尾，或回到开头</translation>
    </message>
    <message>
        <source>A new row, which plays no part in the run</source>
        <translation>一个新行，它不参与运行</translation>
    </message>
    <message>
        <source>Point {number:,}, first of the next batch. Click any other.</source>
        <translation>点 {number:,}，下一批的第一个。可点击其他点。</translation>
    </message>
    <message>
        <source>Point {number:,}. Click any other.</source>
        <translation>点 {number:,}。可点击其他点。</translation>
    </message>
    <message>
        <source>{count} digits</source>
        <translation>{count} 位数字</translation>
    </message>
    <message>
        <source>… and {count:,} more</source>
        <translation>… 另有 {count:,} 个</translation>
    </message>
    <message>
        <source>True class: {name}</source>
        <translation>真实类别：{name}</translation>
    </message>
    <message>
        <source>terms times 0: {count:,}</source>
        <translation>乘以 0 的 {count:,} 项</translation>
    </message>
    <message>
        <source>{count:,} more terms</source>
        <translation>另有 {count:,} 项</translation>
    </message>
    <message>
        <source>The row as numbers</source>
        <translation>把这一行变成数</translation>
    </message>
    <message>
        <source>Categories are not standardized.</source>
        <translation>类别型不做标准化。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More settings: {section}</source>
        <translation>更多设置：{section}</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>另 {count} 个</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>Small worked examples to check by hand.</source>
        <translation>可以手算核对的小例题。</translation>
    </message>
    <message>
        <source>Your data…</source>
        <translation>你的数据…</translation>
    </message>
    <message>
        <source>Use a table of your own. You can also drop a file on the window.</source>
        <translation>使用你自己的表格。也可以把文件拖到窗口上。</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>{count:,} rows</source>
        <translation>{count:,} 行</translation>
    </message>
    <message>
        <source>{count:,} columns</source>
        <translation>{count:,} 列</translation>
    </message>
    <message>
        <source>1 row skipped</source>
        <translation>跳过 1 行</translation>
    </message>
    <message>
        <source>{count:,} rows skipped</source>
        <translation>跳过 {count:,} 行</translation>
    </message>
    <message>
        <source>{count:,} lines left out</source>
        <translation>略去 {count:,} 行</translation>
    </message>
    <message>
        <source>1 line left out</source>
        <translation>略去 1 行</translation>
    </message>
    <message>
        <source>standardized</source>
        <translation>已标准化</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>right / all</source>
        <translation>正确数 / 总数</translation>
    </message>
    <message>
        <source>There are no points.</source>
        <translation>没有数据点。</translation>
    </message>
    <message>
        <source>No point is predicted to be of this class.</source>
        <translation>没有点被预测为这一类。</translation>
    </message>
    <message>
        <source>No point is of this class.</source>
        <translation>没有点属于这一类。</translation>
    </message>
    <message>
        <source>The mean over the classes for which it is defined.</source>
        <translation>在有定义的各类别上取均值。</translation>
    </message>
    <message>
        <source>Macro</source>
        <translation>宏平均</translation>
    </message>
    <message>
        <source>True</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>假正例率</translation>
    </message>
    <message>
        <source>Needs scores of
both classes</source>
        <translation>需要两个类别
的得分</translation>
    </message>
    <message>
        <source>ROC area {area:.3f}</source>
        <translation>ROC 面积 {area:.3f}</translation>
    </message>
    <message>
        <source>Area {area:.3f}</source>
        <translation>面积 {area:.3f}</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Reset: start again with these settings and the same seed.</source>
        <translation>重置：用这些设置和同一个随机种子重新开始。</translation>
    </message>
    <message>
        <source>Step back (←)</source>
        <translation>后退一步（←）</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>Take one step (→)</source>
        <translation>前进一步（→）</translation>
    </message>
    <message>
        <source>Run a number of steps</source>
        <translation>运行若干步</translation>
    </message>
    <message>
        <source>Steps to run</source>
        <translation>运行的步数</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Drag to rewind to any step.</source>
        <translation>拖动可回退到任意一步。</translation>
    </message>
    <message>
        <source>Seed: the same seed gives the same data, split, start and batch order.</source>
        <translation>随机种子：相同的种子给出相同的数据、划分、初始值和批次顺序。</translation>
    </message>
    <message>
        <source>Draw a new seed</source>
        <translation>换一个随机种子</translation>
    </message>
    <message>
        <source>Chinese needs a Chinese font, and none is installed. Install Noto Sans CJK SC (on Debian or Ubuntu: sudo apt-get install fonts-noto-cjk), and start the app again.</source>
        <translation>显示中文需要中文字体，但系统中没有。请安装 Noto Sans CJK SC（Debian 或 Ubuntu：sudo apt-get install fonts-noto-cjk），然后重新启动程序。</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>选项卡</translation>
    </message>
    <message>
        <source>Light or dark theme</source>
        <translation>浅色或深色主题</translation>
    </message>
    <message>
        <source>Find anything (Ctrl+K)</source>
        <translation>搜索（Ctrl+K）</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Find anything…</source>
        <translation>搜索…</translation>
    </message>
    <message>
        <source>Manual for this tab</source>
        <translation>本页的手册</translation>
    </message>
    <message>
        <source>About ML Playground</source>
        <translation>关于 ML Playground</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>演示模式</translation>
    </message>
    <message>
        <source>A network of this size takes batches of up to {most:,} points. Lower the batch size.</source>
        <translation>这么大的网络每批最多接受 {most:,} 个点。请减小批大小。</translation>
    </message>
    <message>
        <source>The steps between {first:,} and {last:,} cannot be shown: they were not saved, and this computer or version replays them to other numbers.</source>
        <translation>无法显示第 {first:,} 步与第 {last:,} 步之间的各步：它们没有被保存，而在这台电脑或这个版本上重放会得到不同的数值。</translation>
    </message>
    <message>
        <source>Lesson run</source>
        <translation>课程中的运行</translation>
    </message>
    <message>
        <source>{name} already exists.</source>
        <translation>{name} 已存在。</translation>
    </message>
    <message>
        <source>{name} must hold real numbers, in rows of one length.</source>
        <translation>{name} 必须由实数组成，且各行长度相同。</translation>
    </message>
    <message>
        <source>{name} must hold finite numbers, but {name}{place} is {value}.</source>
        <translation>{name} 必须由有限的数组成，但 {name}{place} 是 {value}。</translation>
    </message>
    <message>
        <source>{name} can be at most {most:g} in size.</source>
        <translation>{name} 的绝对值最大为 {most:g}。</translation>
    </message>
    <message>
        <source>{name} must be a whole number from 0 up, not {given}.</source>
        <translation>{name} 必须是不小于 0 的整数，不能是 {given}。</translation>
    </message>
    <message>
        <source>{name} must have the shape {wanted}, not {given}.</source>
        <translation>{name} 的形状必须是 {wanted}，不能是 {given}。</translation>
    </message>
    <message>
        <source>{name} holds {value}, which stands for none of: {names}.</source>
        <translation>{name} 中的 {value} 不对应以下任何一项：{names}。</translation>
    </message>
    <message>
        <source>x has {width} columns, but columns holds {count} names.</source>
        <translation>x 有 {width} 列，但 columns 中有 {count} 个名称。</translation>
    </message>
    <message>
        <source>x does not fit the kinds of its columns. Load the table again.</source>
        <translation>x 与各列的类型不符。请重新载入表格。</translation>
    </message>
    <message>
        <source>{name} names row {row:g}, but there are {count} rows, counted from 0.</source>
        <translation>{name} 指定了第 {row:g} 行，但只有 {count} 行（从 0 数起）。</translation>
    </message>
    <message>
        <source>{name} must be a number below {most}, or one of: {names}.</source>
        <translation>{name} 必须是小于 {most} 的数，或以下之一：{names}。</translation>
    </message>
    <message>
        <source>paint takes a Stroke, not {kind}.</source>
        <translation>paint 需要 Stroke，而不是 {kind}。</translation>
    </message>
    <message>
        <source>A Stroke needs x, or erased.</source>
        <translation>Stroke 需要 x 或 erased。</translation>
    </message>
    <message>
        <source>This data has no columns of numbers to paint in.</source>
        <translation>这份数据没有数值列，无法绘制点。</translation>
    </message>
    <message>
        <source>{count:,} of the {rows:,} test rows repeat training rows, which can flatter the test score.</source>
        <translation>{rows:,} 个测试行中有 {count:,} 行与训练行重复，测试得分可能因此偏高。</translation>
    </message>
    <message>
        <source>Repeated rows removed: {count:,}.</source>
        <translation>已删除重复行：{count:,} 行。</translation>
    </message>
    <message>
        <source>Newton&apos;s method needs a smooth objective. The hinge loss and the worst group have kinks.</source>
        <translation>牛顿法需要光滑的目标函数，而合页损失和最差组目标都有折点。</translation>
    </message>
    <message>
        <source>Here Newton&apos;s method takes up to {most:,} weights, not {count:,}.</source>
        <translation>此处牛顿法最多支持 {most:,} 个权重，而现在有 {count:,} 个。</translation>
    </message>
    <message>
        <source>There is no optimum: a boundary separates some class perfectly, so larger weights always lower the loss.</source>
        <translation>不存在最优解：有一条边界能把某个类别完全分开，所以权重越大，损失总是越小。</translation>
    </message>
    <message>
        <source>The gradient vanishes on its way back through the layers, so the network learns nothing.</source>
        <translation>梯度在逐层回传时消失了，所以网络什么也学不到。</translation>
    </message>
    <message>
        <source>The step has died away short of the optimum. Raise the learning rate.</source>
        <translation>步长已衰减殆尽，但还没到最优解。请提高学习率。</translation>
    </message>
    <message>
        <source>The run stopped at step {step:,}, short of the optimum. Run it further.</source>
        <translation>运行停在第 {step:,} 步，尚未到达最优解。请继续运行。</translation>
    </message>
    <message>
        <source>The run stopped at step {step:,}, short of the optimum. Run it further, or set solver={solver}.</source>
        <translation>运行停在第 {step:,} 步，尚未到达最优解。请继续运行，或设置 solver={solver}。</translation>
    </message>
    <message>
        <source>Its {count:,} × {count:,} Hessian is too large to write out.</source>
        <translation>它的 {count:,} × {count:,} 海森矩阵太大，无法写出。</translation>
    </message>
    <message>
        <source>Next iteration: Newton</source>
        <translation>下一次迭代：牛顿法</translation>
    </message>
    <message>
        <source>Part of a {count} × {count} matrix.</source>
        <translation>这是 {count} × {count} 矩阵的一部分。</translation>
    </message>
    <message>
        <source>The ridge term adds twice its strength on the diagonal.</source>
        <translation>岭惩罚项在对角线上加上其强度的两倍。</translation>
    </message>
    <message>
        <source>Curvature: the Hessian</source>
        <translation>曲率：海森矩阵</translation>
    </message>
    <message>
        <source>With LASSO, w − d is the bottom of the bowl plus the L1 term.</source>
        <translation>使用 LASSO 时，w − d 是二次曲面加上 L1 项之后的最低点。</translation>
    </message>
    <message>
        <source>Solve for the step d</source>
        <translation>解出步 d</translation>
    </message>
    <message>
        <source>The run has ended, so it takes no more iterations.</source>
        <translation>运行已结束，不再迭代。</translation>
    </message>
    <message>
        <source>The whole step overshoots, so it is halved until the loss falls.</source>
        <translation>完整的一步会走过头，所以不断减半，直到损失下降。</translation>
    </message>
    <message>
        <source>{model} has no hyperparameter to sweep.</source>
        <translation>{model}没有可扫描的超参数。</translation>
    </message>
    <message>
        <source>Training diverged. Lower the learning rate.</source>
        <translation>训练发散。请降低学习率。</translation>
    </message>
    <message>
        <source>{count} folds need as many rows outside the test set, and there are {rows}.</source>
        <translation>{count} 折需要测试集之外至少有同样多的行，而现在只有 {rows} 行。</translation>
    </message>
    <message>
        <source>This needs a model of the Classifier or the Regression tab.</source>
        <translation>这需要分类器或回归标签页中的模型。</translation>
    </message>
    <message>
        <source>There is no model “{name}”. The models are: {names}.</source>
        <translation>没有模型“{name}”。可用的模型：{names}。</translation>
    </message>
    <message>
        <source>Give a fold for each of the {rows:,} rows, and from 2 to {most} different ones.</source>
        <translation>请为 {rows:,} 行中的每一行指定所属的折，且共有 2 到 {most} 个不同的折。</translation>
    </message>
    <message>
        <source>A tab keeps up to {most} runs. Forget one first.</source>
        <translation>每个标签页最多保留 {most} 次运行。请先删除一次。</translation>
    </message>
    <message>
        <source>A run&apos;s name has 1 to {most} letters.</source>
        <translation>运行的名称须为 1 到 {most} 个字符。</translation>
    </message>
    <message>
        <source>There is already a run named “{name}”.</source>
        <translation>已有名为“{name}”的运行。</translation>
    </message>
    <message>
        <source>No run is kept as “{name}”. These are: {names}.</source>
        <translation>没有名为“{name}”的已保留运行。现有：{names}。</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>请输入一个数。</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Check the sign.</source>
        <translation>请检查正负号。</translation>
    </message>
    <message>
        <source>Close. Keep three decimals.</source>
        <translation>很接近了。请保留三位小数。</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>不对，再试一次。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Summary and quiz</source>
        <translation>小结与测验</translation>
    </message>
    <message>
        <source>Start the quiz</source>
        <translation>开始测验</translation>
    </message>
    <message>
        <source>{right} of {count} right at the first try.</source>
        <translation>{count} 题中有 {right} 题一次答对。</translation>
    </message>
    <message>
        <source>What you missed waits under My mistakes.</source>
        <translation>答错的题已放入“我的错题”。</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>An exercise that you miss comes back here, until you solve it unaided.</source>
        <translation>答错的题会回到这里，直到你独立解出为止。</translation>
    </message>
    <message>
        <source>No mistakes are waiting.</source>
        <translation>目前没有错题。</translation>
    </message>
    <message>
        <source>My mistakes ({count})</source>
        <translation>我的错题（{count}）</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>显示计算过程</translation>
    </message>
    <message>
        <source>Three decimals, or a fraction such as 4/7.</source>
        <translation>保留三位小数，或输入 4/7 这样的分数。</translation>
    </message>
    <message>
        <source>With new numbers · {place}</source>
        <translation>已换成新的数字 · {place}</translation>
    </message>
    <message>
        <source>The answer is {value}.</source>
        <translation>正确答案是 {value}。</translation>
    </message>
    <message>
        <source>{name} must be a list of [path, column, threshold or category].</source>
        <translation>{name} 必须是由 [路径, 列, 阈值或取值] 组成的列表。</translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {names}.</source>
        <translation>没有名为“{name}”的列。现有的列：{names}。</translation>
    </message>
    <message>
        <source>Pruning has cut the whole tree back to its root.</source>
        <translation>剪枝把整棵树剪得只剩根节点。</translation>
    </message>
    <message>
        <source>Stop pruning</source>
        <translation>不再剪枝</translation>
    </message>
    <message>
        <source>No split of the {rows:,} training points leaves {size:,} in each leaf.</source>
        <translation>{rows:,} 个训练点没有任何划分能使每个叶节点都有 {size:,} 个点。</translation>
    </message>
    <message>
        <source>Allow smaller leaves</source>
        <translation>允许更小的叶节点</translation>
    </message>
    <message>
        <source>Prune the tree</source>
        <translation>给树剪枝</translation>
    </message>
    <message>
        <source>A tree takes at most {most:,} training numbers (rows × columns), and this data has {cells:,}. Use fewer rows or columns, or the linear model.</source>
        <translation>决策树最多接受 {most:,} 个训练数值（行 × 列），而此数据有 {cells:,} 个。请减少行或列，或改用线性模型。</translation>
    </message>
    <message>
        <source>With a branch for each category, a tree takes at most {most:,} training numbers (rows × columns). Set one category against the rest.</source>
        <translation>每个取值一个分支时，决策树最多接受 {most:,} 个训练数值（行 × 列）。请改用一对其余。</translation>
    </message>
    <message>
        <source>Cost-complexity pruning: the cost of a leaf, as a share of the root&apos;s impurity.</source>
        <translation>代价复杂度剪枝：每个叶节点的代价，以根节点不纯度的比例表示。</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>划分次数</translation>
    </message>
    <message>
        <source>Split {done:,} of {total:,}</source>
        <translation>划分 {done:,} / {total:,}</translation>
    </message>
    <message>
        <source>Next, {split} parts {count:,} points. Step, or choose a split of your own.</source>
        <translation>下一步按 {split} 划分 {count:,} 个点。可以单步执行，也可以自己选择划分。</translation>
    </message>
    <message>
        <source>The tree is grown, and pruned at a cost of α = {alpha} a leaf.</source>
        <translation>树已长成，并按每个叶节点 α = {alpha} 的代价剪枝。</translation>
    </message>
    <message>
        <source>The tree is grown: every leaf is pure.</source>
        <translation>树已长成：每个叶节点都是纯的。</translation>
    </message>
    <message>
        <source>The tree is grown: it has reached the depth limit.</source>
        <translation>树已长成：已达到最大深度。</translation>
    </message>
    <message>
        <source>The tree is grown: no leaf can be split further.</source>
        <translation>树已长成：没有叶节点可以再划分。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Best split</source>
        <translation>最佳划分</translation>
    </message>
    <message>
        <source>Drag to split</source>
        <translation>拖动以划分</translation>
    </message>
    <message>
        <source>Some branches are folded to fit. Click a pile (…) to open it.</source>
        <translation>部分分支已折叠。点击叠起的节点（…）可展开。</translation>
    </message>
    <message>
        <source>Point at a node to read its rule.</source>
        <translation>指向一个节点，即可读到它的规则。</translation>
    </message>
    <message>
        <source>Point at a node, or click a point, to read its rule.</source>
        <translation>指向一个节点或点击一个点，即可读到它的规则。</translation>
    </message>
    <message>
        <source>Leaves: {leaves:,} · depth {depth}</source>
        <translation>叶节点：{leaves:,} · 深度 {depth}</translation>
    </message>
    <message>
        <source>A tie goes to the first class.</source>
        <translation>平局时取第一个类别。</translation>
    </message>
    <message>
        <source>The training points of its leaf</source>
        <translation>所在叶节点的训练点</translation>
    </message>
    <message>
        <source>{impurity} of the node to split next</source>
        <translation>下一个待划分节点的{impurity}</translation>
    </message>
    <message>
        <source>{impurity} of the chosen node</source>
        <translation>所选节点的{impurity}</translation>
    </message>
    <message>
        <source>{impurity} of the root</source>
        <translation>根节点的{impurity}</translation>
    </message>
    <message>
        <source>The branches of {split}</source>
        <translation>{split} 的各分支</translation>
    </message>
    <message>
        <source>↑ Depth {depth}</source>
        <translation>↑ 深度 {depth}</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>{column} is {value}</source>
        <translation>{column} 是 {value}</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>{column} is not {value}</source>
        <translation>{column} 不是 {value}</translation>
    </message>
    <message>
        <source>Every point is first asked: {question}?</source>
        <translation>每个点首先被问：{question}？</translation>
    </message>
    <message>
        <source>If {conditions}, ask: {question}?</source>
        <translation>如果 {conditions}，则再问：{question}？</translation>
    </message>
    <message>
        <source>{most:,} of {count:,} training points</source>
        <translation>{count:,} 个训练点中的 {most:,} 个</translation>
    </message>
    <message>
        <source>the mean of {count:,} training points</source>
        <translation>{count:,} 个训练点的均值</translation>
    </message>
    <message>
        <source>one training point</source>
        <translation>一个训练点</translation>
    </message>
    <message>
        <source>With no question asked, predict {what} ({why}).</source>
        <translation>不提任何问题时，预测为 {what}（{why}）。</translation>
    </message>
    <message>
        <source>If {conditions}, predict {what} ({why}).</source>
        <translation>如果 {conditions}，则预测为 {what}（{why}）。</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 且 </translation>
    </message>
    <message>
        <source>no branch: it stops here</source>
        <translation>没有对应分支：到此为止</translation>
    </message>
    <message>
        <source>The way down the tree</source>
        <translation>沿树而下的路径</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>RBF</source>
        <translation>RBF</translation>
    </message>
    <message>
        <source>The linear kernel has no γ. Sweep C, or choose another kernel.</source>
        <translation>线性核没有 γ。请扫描 C，或选择其他核函数。</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>支持向量机</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>Use the automatic γ</source>
        <translation>使用自动 γ</translation>
    </message>
    <message>
        <source>Use a linear model</source>
        <translation>使用线性模型</translation>
    </message>
    <message>
        <source>Slack cost C</source>
        <translation>惩罚系数 C</translation>
    </message>
    <message>
        <source>Kernel γ</source>
        <translation>核参数 γ</translation>
    </message>
    <message>
        <source>The kernel&apos;s values are too large to compute with. Lower γ or the degree.</source>
        <translation>核函数的值太大，无法计算。请减小 γ 或次数。</translation>
    </message>
    <message>
        <source>A support vector machine needs training points of at least two classes.</source>
        <translation>支持向量机需要至少两个类别的训练点。</translation>
    </message>
    <message>
        <source>A support vector machine takes at most {most:,} rows and {cells:,} numbers, and this is {rows:,} × {columns:,}. A linear model or a network suits such data.</source>
        <translation>支持向量机最多接受 {most:,} 行、{cells:,} 个数，而此数据为 {rows:,} × {columns:,}。这样的数据适合用线性模型或神经网络。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>升维</translation>
    </message>
    <message>
        <source>The plane gets {share} right. Drag to turn.</source>
        <translation>平面分对了 {share}。拖动可旋转。</translation>
    </message>
    <message>
        <source>{name} against the rest</source>
        <translation>{name} 对其余</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>向量机</translation>
    </message>
    <message>
        <source>Each class has a machine of its own. This one is shown.</source>
        <translation>每个类别各有一个向量机，当前显示这一个。</translation>
    </message>
    <message>
        <source>Support: size α</source>
        <translation>支持向量：大小 α</translation>
    </message>
    <message>
        <source>Next pair</source>
        <translation>下一对</translation>
    </message>
    <message>
        <source>Margin: s = ±1</source>
        <translation>间隔：s = ±1</translation>
    </message>
    <message>
        <source>Slack ξ</source>
        <translation>松弛量 ξ</translation>
    </message>
    <message>
        <source>This is the students&apos; copy, which has no answers. Choose your own file.</source>
        <translation>这是不含答案的学生版。请选择你自己的文件。</translation>
    </message>
    <message>
        <source>No step has a goal, so there is nothing to hand in or to mark.</source>
        <translation>没有任何一步设有目标，所以没有可提交或评分的内容。</translation>
    </message>
    <message>
        <source>Step {other} starts where step {step} is solved, and so gives that away.</source>
        <translation>第 {other} 步从第 {step} 步解出后的状态开始，因此会泄露答案。</translation>
    </message>
    <message>
        <source>Step {step} is unsolved at its start and solved by your solution for only {met} of {count} trial IDs.</source>
        <translation>在 {count} 个试用学号中，只有 {met} 个的第 {step} 步开始时未解出、且能用你的解答解出。</translation>
    </message>
    <message>
        <source>Step {step} has the same answer for every student.</source>
        <translation>第 {step} 步的答案对每个学生都相同。</translation>
    </message>
    <message>
        <source>The solution would get no marks. Show the controls that it changes, or ask for another figure.</source>
        <translation>这个解答将得不到分。请显示它改动的控件，或改用另一个指标。</translation>
    </message>
    <message>
        <source>With this student&apos;s numbers the question has no answer.</source>
        <translation>用这名学生的数字，这道题没有答案。</translation>
    </message>
    <message>
        <source>{name} is locked in this step.</source>
        <translation>这一步锁定了“{name}”。</translation>
    </message>
    <message>
        <source>The data is locked in this step.</source>
        <translation>这一步锁定了数据。</translation>
    </message>
    <message>
        <source>In this step the model has to learn. It cannot be set by hand.</source>
        <translation>这一步要让模型自己学习，不能手动设置。</translation>
    </message>
    <message>
        <source>The lesson has no table “{name}”.</source>
        <translation>课程中没有名为“{name}”的表。</translation>
    </message>
    <message>
        <source>Give two different numbers to run between.</source>
        <translation>请给出两个不同的数作为起止值。</translation>
    </message>
    <message>
        <source>Go to a step (G). PageUp and PageDown turn the page, and Esc ends.</source>
        <translation>跳到某一步（G）。PageUp 和 PageDown 翻页，Esc 结束。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Files marked: {marked} of {files}. Mean total: {mean} of {most}.</source>
        <translation>已评分的文件：{marked} / {files}。平均总分：{mean} / {most}。</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>打开运行</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{count} 人中 {right} 人答对</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Choose a student&apos;s points for a step, to open that run.</source>
        <translation>选中某个学生某一步的得分，即可打开那次运行。</translation>
    </message>
    <message>
        <source>The student did not open step {step}.</source>
        <translation>这名学生没有打开第 {step} 步。</translation>
    </message>
    <message>
        <source>The student&apos;s answer: {answer}</source>
        <translation>学生的答案：{answer}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>各轮</translation>
    </message>
    <message>
        <source>AdaBoost</source>
        <translation>AdaBoost</translation>
    </message>
    <message>
        <source>No tree of depth {depth} does better than chance on these weights, so boosting cannot go on.</source>
        <translation>在这些权重下，深度为 {depth} 的树不比随机猜测更好，提升无法继续。</translation>
    </message>
    <message>
        <source>{share:.0%} of the training points are still wrong. A stump asks about one column, so a sum of stumps misses what columns say together.</source>
        <translation>仍有 {share:.0%} 的训练点被分错。树桩只看一列，所以树桩之和学不到各列共同起的作用。</translation>
    </message>
    <message>
        <source>Grow to depth {depth}</source>
        <translation>生长到深度 {depth}</translation>
    </message>
    <message>
        <source>Use stumps</source>
        <translation>改用树桩</translation>
    </message>
    <message>
        <source>Gradient boosting</source>
        <translation>梯度提升</translation>
    </message>
    <message>
        <source>With a learning rate of {rate:g}, each tree overshoots what is left, and the loss grows.</source>
        <translation>学习率为 {rate:g} 时，每棵树都矫枉过正，损失不断增大。</translation>
    </message>
    <message>
        <source>With a learning rate of {rate:g}, {trees:,} trees have hardly moved the model from its start.</source>
        <translation>学习率为 {rate:g} 时，{trees:,} 棵树几乎没有让模型离开起点。</translation>
    </message>
    <message>
        <source>Use a rate of {rate:g}</source>
        <translation>改用学习率 {rate:g}</translation>
    </message>
    <message>
        <source>Stop after {count} trees</source>
        <translation>在 {count} 棵树后停止</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>Grow {count} trees</source>
        <translation>生成 {count} 棵树</translation>
    </message>
    <message>
        <source>On {rows:,} training rows a forest can have up to {most:,} trees. Gradient boosting, whose trees are small, suits a table this long.</source>
        <translation>训练行有 {rows:,} 行时，森林最多可有 {most:,} 棵树。梯度提升的树很小，适合这么长的表格。</translation>
    </message>
    <message>
        <source>Columns tried</source>
        <translation>候选列数</translation>
    </message>
    <message>
        <source>How many columns, drawn at random, each split may choose from.</source>
        <translation>每次划分可从多少个随机抽取的列中选择。</translation>
    </message>
    <message>
        <source>One</source>
        <translation>一列</translation>
    </message>
    <message>
        <source>The square root</source>
        <translation>列数的平方根</translation>
    </message>
    <message>
        <source>A third</source>
        <translation>三分之一</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>一半</translation>
    </message>
    <message>
        <source>All: bagging</source>
        <translation>全部：Bagging</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树</translation>
    </message>
    <message>
        <source>How many trees are grown, one in each step, before the run ends.</source>
        <translation>运行结束前生成多少棵树，每步一棵。</translation>
    </message>
    <message>
        <source>{model} takes up to {most:,} training rows of this table, not {rows:,}. A linear model or a network suits a table this large.</source>
        <translation>对这个表格，{model}最多接受 {most:,} 个训练行，而不是 {rows:,} 个。线性模型或神经网络适合这么大的表格。</translation>
    </message>
    <message>
        <source>Tree {number} makes no mistakes, so it decides alone.</source>
        <translation>第 {number} 棵树没有分错任何点，因此由它独自决定。</translation>
    </message>
    <message>
        <source>Each round fits a small tree, and gives its mistakes more weight for the next.</source>
        <translation>每一轮拟合一棵小树，并在下一轮加大它分错的点的权重。</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>提升一轮</translation>
    </message>
    <message>
        <source>Size: weight</source>
        <translation>大小：权重</translation>
    </message>
    <message>
        <source>Last error ε</source>
        <translation>本轮误差率 ε</translation>
    </message>
    <message>
        <source>Last say α</source>
        <translation>本轮系数 α</translation>
    </message>
    <message>
        <source>What the first tree will fit: {left}</source>
        <translation>第一棵树将要拟合的量：{left}</translation>
    </message>
    <message>
        <source>Tree {number} on what was left over: {left}</source>
        <translation>第 {number} 棵树拟合剩余部分：{left}</translation>
    </message>
    <message>
        <source>The tree h</source>
        <translation>树 h</translation>
    </message>
    <message>
        <source>Added: η h</source>
        <translation>加入：η h</translation>
    </message>
    <message>
        <source>Shade: the tree h</source>
        <translation>底色：树 h</translation>
    </message>
    <message>
        <source>The start and the sum of {count:,}</source>
        <translation>初值与 {count:,} 棵树之和</translation>
    </message>
    <message>
        <source>Left over for tree {number}</source>
        <translation>留给第 {number} 棵树的部分</translation>
    </message>
    <message>
        <source>Its leaf: n = {count:,}</source>
        <translation>所在叶节点：n = {count:,}</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>The mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>The score of {name}</source>
        <translation>{name} 的得分</translation>
    </message>
    <message>
        <source>The log-odds</source>
        <translation>对数几率</translation>
    </message>
    <message>
        <source>The log of its share</source>
        <translation>其占比的对数</translation>
    </message>
    <message>
        <source>Bagging: each tree grows on its own sample of the training points.</source>
        <translation>Bagging：每棵树在各自抽取的训练点样本集上生长。</translation>
    </message>
    <message>
        <source>Each tree grows on its own sample of the training points, and each split tries {tried:,} of the {width:,} columns.</source>
        <translation>每棵树在各自抽取的训练点样本集上生长，每次划分尝试 {width:,} 列中的 {tried:,} 列。</translation>
    </message>
    <message>
        <source>Tree {count:,} of {all:,}</source>
        <translation>第 {count:,} 棵，共 {all:,} 棵</translation>
    </message>
    <message>
        <source>Grow a tree</source>
        <translation>生成一棵树</translation>
    </message>
    <message>
        <source>In sample {number}</source>
        <translation>样本集 {number}</translation>
    </message>
    <message>
        <source>Tree {number}</source>
        <translation>树 {number}</translation>
    </message>
    <message>
        <source>Out-of-bag loss</source>
        <translation>袋外损失</translation>
    </message>
    <message>
        <source>Out-of-bag error</source>
        <translation>袋外错误率</translation>
    </message>
    <message>
        <source>The votes here</source>
        <translation>此处的得票</translation>
    </message>
    <message>
        <source>The point&apos;s votes</source>
        <translation>此点的得票</translation>
    </message>
    <message>
        <source>Average of {count:,}</source>
        <translation>{count:,} 棵树的平均</translation>
    </message>
    <message>
        <source>No tree yet</source>
        <translation>还没有树</translation>
    </message>
    <message>
        <source>Earlier tree</source>
        <translation>上一棵树</translation>
    </message>
    <message>
        <source>Later tree</source>
        <translation>下一棵树</translation>
    </message>
    <message>
        <source>Follow the newest tree</source>
        <translation>跟随最新的树</translation>
    </message>
    <message>
        <source>Each round grows a tree for each class.</source>
        <translation>每一轮为每个类别生成一棵树。</translation>
    </message>
    <message>
        <source>Click a tree, or use ↑ and ↓, to see it in the other panels.</source>
        <translation>点击一棵树，或按 ↑ 和 ↓，即可在其他面板中查看它。</translation>
    </message>
    <message>
        <source>Each step adds a tree.</source>
        <translation>每一步添加一棵树。</translation>
    </message>
    <message>
        <source>Click a tree.</source>
        <translation>点击一棵树。</translation>
    </message>
    <message>
        <source>One tree</source>
        <translation>单棵树</translation>
    </message>
    <message>
        <source>No tree yet. Take a step.</source>
        <translation>还没有树。请走一步。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>本轮</translation>
    </message>
    <message>
        <source>{count:,} of the points</source>
        <translation>其中 {count:,} 个点</translation>
    </message>
    <message>
        <source>All the trees are grown. Raise “Trees” to go on.</source>
        <translation>所有的树都已生成。调大“树”的数量可继续。</translation>
    </message>
    <message>
        <source>Round {count:,} of {all:,}</source>
        <translation>第 {count:,} 轮，共 {all:,} 轮</translation>
    </message>
    <message>
        <source>The share of mistakes</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>Trees 3 to {last}</source>
        <translation>树 3 至 {last}</translation>
    </message>
    <message>
        <source>Make it the present run, and train it. A click on any row does the same.</source>
        <translation>将它设为当前运行并训练。点击任意一行也可以。</translation>
    </message>
    <message>
        <source>{count} folds</source>
        <translation>{count} 折</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>↗ Still improving when it was stopped: longer training may score better.</source>
        <translation>↗ 停止时仍在进步：训练更久可能成绩更好。</translation>
    </message>
    <message>
        <source>All train on the present data: {rows:,} rows, without the test set.</source>
        <translation>都在当前数据上训练：{rows:,} 行，不含测试集。</translation>
    </message>
    <message>
        <source>{rows:,} rows, without the test set. Baseline: the commonest class.</source>
        <translation>{rows:,} 行，不含测试集。基线：最常见的类别。</translation>
    </message>
    <message>
        <source>{rows:,} rows, without the test set. Baseline: their mean.</source>
        <translation>{rows:,} 行，不含测试集。基线：它们的均值。</translation>
    </message>
    <message>
        <source>Accuracy ± spread</source>
        <translation>准确率 ± 波动</translation>
    </message>
    <message>
        <source>MSE ± spread</source>
        <translation>MSE ± 波动</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Each model&apos;s score on each fold</source>
        <translation>每个模型在每一折上的得分</translation>
    </message>
    <message>
        <source>The folds, and each model&apos;s predictions</source>
        <translation>各折，以及每个模型的预测</translation>
    </message>
    <message>
        <source>Each line is one round: the dark fold is held out, and the rest train.</source>
        <translation>每一行是一轮：深色的一折被留出，其余用于训练。</translation>
    </message>
    <message>
        <source>Fold {number}</source>
        <translation>第 {number} 折</translation>
    </message>
    <message>
        <source>Model {number}</source>
        <translation>模型 {number}</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>{model}: fold {fold} of {folds}, {share} done</source>
        <translation>{model}：第 {fold} 折，共 {folds} 折，本折已完成 {share}</translation>
    </message>
    <message>
        <source>No model could be scored.</source>
        <translation>没有模型能被评分。</translation>
    </message>
    <message>
        <source>No model beats the baseline.</source>
        <translation>没有模型胜过基线。</translation>
    </message>
    <message>
        <source>A tie for the best: {names}.</source>
        <translation>并列最佳：{names}。</translation>
    </message>
    <message>
        <source>{best} is best, but its lead over {count} others is within the spread.</source>
        <translation>{best} 最佳，但与另外 {count} 个模型的差距在波动范围内。</translation>
    </message>
    <message>
        <source>{best} is best, but its lead over {others} is within the spread.</source>
        <translation>{best} 最佳，但与 {others} 的差距在波动范围内。</translation>
    </message>
    <message>
        <source>{best} is best, by more than the spread.</source>
        <translation>{best}最佳，且领先超出波动范围。</translation>
    </message>
    <message>
        <source>Export these figures as CSV…</source>
        <translation>将这些数字导出为 CSV…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>The run&apos;s name</source>
        <translation>运行的名称</translation>
    </message>
    <message>
        <source>Put this run in place of the present one.</source>
        <translation>用这次运行替换当前的运行。</translation>
    </message>
    <message>
        <source>Draw it dashed beside the present run</source>
        <translation>在当前运行旁用虚线画出它</translation>
    </message>
    <message>
        <source>Forget this run</source>
        <translation>删除这次运行</translation>
    </message>
    <message>
        <source>From it to the present run: {what}</source>
        <translation>从它到当前运行：{what}</translation>
    </message>
    <message>
        <source>The same data and settings as the present run.</source>
        <translation>数据和设置与当前运行相同。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Discriminant</source>
        <translation>判别分析</translation>
    </message>
    <message>
        <source>Means and covariances</source>
        <translation>均值与协方差</translation>
    </message>
    <message>
        <source>Use naive Bayes</source>
        <translation>使用朴素贝叶斯</translation>
    </message>
    <message>
        <source>Shrinkage λ</source>
        <translation>收缩 λ</translation>
    </message>
    <message>
        <source>A Gaussian discriminant takes at most {most} features, and there are {count:,}. Naive Bayes suits such data.</source>
        <translation>高斯判别分析最多接受 {most} 个特征，而这里有 {count:,} 个。这样的数据适合用朴素贝叶斯。</translation>
    </message>
    <message>
        <source>A covariance is flat in some direction, so a shrinkage of {share:g} rounds it.</source>
        <translation>有协方差在某个方向上退化，因此使用了 {share:g} 的收缩。</translation>
    </message>
    <message>
        <source>Left out, since they are constant or follow from other columns: {names}.</source>
        <translation>以下各列是常数或可由其他列推出，已略去：{names}。</translation>
    </message>
    <message>
        <source>Within the classes, some direction has no spread: the covariance is flat.</source>
        <translation>各类别内部在某个方向上没有散布：协方差退化了。</translation>
    </message>
    <message>
        <source>Class {name} has no spread in some direction: its covariance is flat.</source>
        <translation>类别 {name} 在某个方向上没有散布：它的协方差退化了。</translation>
    </message>
    <message>
        <source>A shared covariance gives a straight boundary, which gets {share:.0%} of the training points wrong.</source>
        <translation>共用协方差给出直线边界，它分错了 {share:.0%} 的训练点。</translation>
    </message>
    <message>
        <source>Give each its own</source>
        <translation>每类各用一个</translation>
    </message>
    <message>
        <source>Add shrinkage</source>
        <translation>加入收缩</translation>
    </message>
    <message>
        <source>Share the covariance</source>
        <translation>共用协方差</translation>
    </message>
    <message>
        <source>Only numbers have a variance, and this data has none. Sweep the smoothing.</source>
        <translation>只有数值列才有方差，而此数据没有数值列。请扫描平滑参数。</translation>
    </message>
    <message>
        <source>Only categories are smoothed, and this data has none. Sweep the floor.</source>
        <translation>只有类别型列需要平滑，而此数据没有这样的列。请扫描方差下限。</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>朴素贝叶斯</translation>
    </message>
    <message>
        <source>Likelihoods</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>Variance floor</source>
        <translation>方差下限</translation>
    </message>
    <message>
        <source>Smoothing a</source>
        <translation>平滑 a</translation>
    </message>
    <message>
        <source>No training point of class {name} has {column} = {value}, so that count of 0 rules the class out.</source>
        <translation>类别 {name} 的训练点中没有 {column} = {value}，这个为 0 的计数直接排除了该类别。</translation>
    </message>
    <message>
        <source>Add 1 to every count</source>
        <translation>每个计数加 1</translation>
    </message>
    <message>
        <source>{column} never varies among the training points of class {name}, so any other value rules the class out.</source>
        <translation>{column} 在类别 {name} 的训练点中从不变化，因此任何其他值都会排除该类别。</translation>
    </message>
    <message>
        <source>Raise the variance floor</source>
        <translation>提高方差下限</translation>
    </message>
    <message>
        <source>Added to every count, so that a category which a class never had is still possible.</source>
        <translation>加到每个计数上，使某类别中从未出现的取值仍有可能。</translation>
    </message>
    <message>
        <source>No class&apos;s variance counts as less than this share of the whole column&apos;s. Auto raises only a variance of 0, to 0.1.</source>
        <translation>各类别的方差至少取整列方差的这一比例。自动时只把为 0 的方差提高到 0.1。</translation>
    </message>
    <message>
        <source>No spread</source>
        <translation>没有散布</translation>
    </message>
    <message>
        <source>Priors</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>Count → P(category | class)</source>
        <translation>计数 → P(取值 | 类别)</translation>
    </message>
    <message>
        <source>Density in each class</source>
        <translation>各类别的密度</translation>
    </message>
    <message>
        <source>Class mean</source>
        <translation>类别均值</translation>
    </message>
    <message>
        <source>Prior × density</source>
        <translation>先验 × 密度</translation>
    </message>
    <message>
        <source>1σ and 2σ</source>
        <translation>1σ 与 2σ</translation>
    </message>
    <message>
        <source>All classes have the same ellipse, so the boundary is straight.</source>
        <translation>所有类别的椭圆相同，所以边界是直线。</translation>
    </message>
    <message>
        <source>Each class has an ellipse of its own, so the boundary curves.</source>
        <translation>每个类别各有自己的椭圆，所以边界是曲线。</translation>
    </message>
    <message>
        <source>In the data&apos;s own units, over n. The colour shows the correlation.</source>
        <translation>以数据的原始单位表示，除以 n。颜色表示相关系数。</translation>
    </message>
    <message>
        <source>One for all classes</source>
        <translation>所有类别共用</translation>
    </message>
    <message>
        <source>Prior × p = {value}</source>
        <translation>先验 × p = {value}</translation>
    </message>
    <message>
        <source>If the class is {name}</source>
        <translation>若类别为 {name}</translation>
    </message>
    <message>
        <source>Naive Bayes looks at each column alone, within each class, and multiplies the results.</source>
        <translation>朴素贝叶斯在每个类别内单独看每一列，再把结果相乘。</translation>
    </message>
    <message>
        <source>Every point is noise: none has {count:,} points within the radius. Raise the radius, or lower the least points.</source>
        <translation>所有点都是噪声：没有哪个点的半径内有 {count:,} 个点。请增大半径，或减小最少点数。</translation>
    </message>
    <message>
        <source>In more than {width} columns, DBSCAN takes {most:,} rows at most, and there are {count:,}.</source>
        <translation>超过 {width} 列时，DBSCAN 最多处理 {most:,} 行，而现在有 {count:,} 行。</translation>
    </message>
    <message>
        <source>So many rows are identical that they alone make more than {most:,} pairs of neighbours. Use fewer rows.</source>
        <translation>相同的行太多，仅它们就产生了超过 {most:,} 对邻居。请减少行数。</translation>
    </message>
    <message>
        <source>The radius {radius:.3g} makes more than {most:,} pairs of neighbours. Lower it, or use fewer points.</source>
        <translation>半径 {radius:.3g} 会产生超过 {most:,} 对邻居。请减小半径，或减少点数。</translation>
    </message>
    <message>
        <source>Hierarchical</source>
        <translation>层次聚类</translation>
    </message>
    <message>
        <source>Merges</source>
        <translation>合并记录</translation>
    </message>
    <message>
        <source>Merging {count:,} points failed, probably for lack of memory.</source>
        <translation>合并 {count:,} 个点失败，可能是内存不足。</translation>
    </message>
    <message>
        <source>Hierarchical clustering takes {most:,} points at most, and there are {count:,}: it needs the distance between every two.</source>
        <translation>层次聚类最多处理 {most:,} 个点，而现在有 {count:,} 个：它需要每两个点之间的距离。</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>链接方式</translation>
    </message>
    <message>
        <source>How far apart two clusters are: by their nearest points, their farthest, all of them, or the rise in the sum of squares.</source>
        <translation>如何度量两个簇的距离：按最近的点、最远的点、所有的点，或平方和的增量。</translation>
    </message>
    <message>
        <source>Single linkage</source>
        <translation>单链接</translation>
    </message>
    <message>
        <source>Complete linkage</source>
        <translation>全链接</translation>
    </message>
    <message>
        <source>Average linkage</source>
        <translation>平均链接</translation>
    </message>
    <message>
        <source>Ward linkage</source>
        <translation>Ward 链接</translation>
    </message>
    <message>
        <source>Mixture</source>
        <translation>高斯混合</translation>
    </message>
    <message>
        <source>Gaussian {number} has next to no share in any point: the others explain them better.</source>
        <translation>高斯成分 {number} 几乎分不到任何点：其他成分解释得更好。</translation>
    </message>
    <message>
        <source>Gaussian {number} has collapsed on point {row:,}. Its variance would be 0 and the likelihood infinite; only a floor stops that.</source>
        <translation>高斯成分 {number} 坍缩到了点 {row:,} 上。若没有方差下限，它的方差会变为 0，似然会变为无穷大。</translation>
    </message>
    <message>
        <source>Gaussian {number} is flat: its points have no spread in some direction. Only a floor keeps the likelihood finite.</source>
        <translation>高斯成分 {number} 是扁平的：它的点在某个方向上没有散布。全靠方差下限，似然才是有限的。</translation>
    </message>
    <message>
        <source>Gaussians</source>
        <translation>高斯成分</translation>
    </message>
    <message>
        <source>Whether a Gaussian is a circle, an upright ellipse, or any ellipse.</source>
        <translation>每个高斯成分是圆、与坐标轴平行的椭圆，还是任意椭圆。</translation>
    </message>
    <message>
        <source>Spherical</source>
        <translation>球形</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>First means</source>
        <translation>初始均值</translation>
    </message>
    <message>
        <source>In the data&apos;s own units, such as 2,3;2,-1. k-means++ draws those left out.</source>
        <translation>使用数据本身的单位，例如 2,3;2,-1。未给出的由 k-means++ 抽取。</translation>
    </message>
    <message>
        <source>First variance</source>
        <translation>初始方差</translation>
    </message>
    <message>
        <source>The variance that each Gaussian starts with, in every column.</source>
        <translation>每个高斯成分开始时在每一列上的方差。</translation>
    </message>
    <message>
        <source>Mark anomalies (%)</source>
        <translation>标出异常点（%）</translation>
    </message>
    <message>
        <source>Mark this percentage of the points: those that the mixture finds least likely.</source>
        <translation>按此百分比标出混合模型认为最不可能出现的点。</translation>
    </message>
    <message>
        <source>Full covariances in {width} columns hold too many numbers. Choose diagonal ones.</source>
        <translation>{width} 列的完整协方差包含的数太多。请选择对角协方差。</translation>
    </message>
    <message>
        <source>A mean lies too far from the points to compute with.</source>
        <translation>有一个均值离各点太远，无法计算。</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>扩展过程</translation>
    </message>
    <message>
        <source>In a cluster</source>
        <translation>已归入簇</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>Expanded {count:,} of {all:,}</source>
        <translation>已扩展 {count:,} / {all:,}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Begin a cluster</source>
        <translation>开始新的簇</translation>
    </message>
    <message>
        <source>Expand a point</source>
        <translation>扩展一个点</translation>
    </message>
    <message>
        <source>Choose it from the data</source>
        <translation>根据数据选取</translation>
    </message>
    <message>
        <source>Finished, but {specks:,} of the {clusters:,} clusters each hold under 3% of the points. Try a larger radius.</source>
        <translation>已完成，但 {clusters:,} 个簇中有 {specks:,} 个各自只含不到 3% 的点。试试更大的半径。</translation>
    </message>
    <message>
        <source>Finished: every core point has been expanded. Clusters: {clusters:,}. Noise points: {noise:,}.</source>
        <translation>已完成：所有核心点都已扩展。簇：{clusters:,} 个。噪声点：{noise:,} 个。</translation>
    </message>
    <message>
        <source>A core point has at least {count:,} points in its circle. Clusters spread from one core point to the next. Press Play.</source>
        <translation>核心点的圆内至少有 {count:,} 个点。簇从一个核心点蔓延到下一个。请按播放。</translation>
    </message>
    <message>
        <source>Point {row:,} was expanded: the free points in its circle join cluster {cluster:,}.</source>
        <translation>已扩展点 {row:,}：圆内尚未归类的点加入簇 {cluster:,}。</translation>
    </message>
    <message>
        <source>Choose ε</source>
        <translation>选择 ε</translation>
    </message>
    <message>
        <source>Drag the line to just above the bend in the curve.</source>
        <translation>把横线拖到曲线拐弯处的稍上方。</translation>
    </message>
    <message>
        <source>A sample of the points, sorted</source>
        <translation>抽样的点（已排序）</translation>
    </message>
    <message>
        <source>The points, sorted</source>
        <translation>各点（已排序）</translation>
    </message>
    <message>
        <source>Radius that holds {count:,} points</source>
        <translation>容纳 {count:,} 个点的半径</translation>
    </message>
    <message>
        <source>ε = {radius}: {share} are core points</source>
        <translation>ε = {radius}：{share} 是核心点</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇数</translation>
    </message>
    <message>
        <source>Noise points</source>
        <translation>噪声点</translation>
    </message>
    <message>
        <source>Core point</source>
        <translation>核心点</translation>
    </message>
    <message>
        <source>Border point</source>
        <translation>边界点</translation>
    </message>
    <message>
        <source>To expand</source>
        <translation>待扩展</translation>
    </message>
    <message>
        <source>Around point {row:,} at {place}</source>
        <translation>位于 {place} 的点 {row:,} 的周围</translation>
    </message>
    <message>
        <source>Within ε = {radius}, itself included: {count:,}</source>
        <translation>ε = {radius} 以内（包括它自己）：{count:,}</translation>
    </message>
    <message>
        <source>Core, border or noise?</source>
        <translation>核心、边界还是噪声？</translation>
    </message>
    <message>
        <source>No core point is within ε.</source>
        <translation>ε 以内没有核心点。</translation>
    </message>
    <message>
        <source>Core point {row:,} is within ε.</source>
        <translation>核心点 {row:,} 在 ε 以内。</translation>
    </message>
    <message>
        <source>In the flood</source>
        <translation>在扩展过程中</translation>
    </message>
    <message>
        <source>No cluster ever reaches it.</source>
        <translation>没有哪个簇能到达它。</translation>
    </message>
    <message>
        <source>It begins a new cluster.</source>
        <translation>它开始一个新的簇。</translation>
    </message>
    <message>
        <source>It joins when point {row:,} is expanded, in step {turn:,}.</source>
        <translation>第 {turn:,} 步扩展点 {row:,} 时，它加入簇。</translation>
    </message>
    <message>
        <source>It is expanded in step {turn:,}, and adds {rows}.</source>
        <translation>它在第 {turn:,} 步被扩展，加入 {rows}。</translation>
    </message>
    <message>
        <source>It is expanded in step {turn:,}, and finds nothing new.</source>
        <translation>它在第 {turn:,} 步被扩展，没有发现新的点。</translation>
    </message>
    <message>
        <source>It is not expanded, so the cluster stops here.</source>
        <translation>它不会被扩展，所以簇到此为止。</translation>
    </message>
    <message>
        <source>Cluster {number:,}</source>
        <translation>簇 {number:,}</translation>
    </message>
    <message>
        <source>Click a point, or follow the one being expanded.</source>
        <translation>点击一个点，或跟随正在扩展的点。</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Merge height</source>
        <translation>合并高度</translation>
    </message>
    <message>
        <source>Distance between the merged clusters</source>
        <translation>被合并的两个簇之间的距离</translation>
    </message>
    <message>
        <source>Merge {count:,} of {all:,}</source>
        <translation>合并 {count:,} / {all:,}</translation>
    </message>
    <message>
        <source>Merge the nearest</source>
        <translation>合并最近的簇</translation>
    </message>
    <message>
        <source>Finished, but with this linkage the cut misses the shapes that you see.</source>
        <translation>已完成，但用这种链接方式切出的簇与你看到的形状不符。</translation>
    </message>
    <message>
        <source>Finished: the tree is whole, and it is cut at k = {k}.</source>
        <translation>已完成：整棵树已建成，在 k = {k} 处切开。</translation>
    </message>
    <message>
        <source>Each point starts as a cluster, and each step merges the nearest two. Press Play.</source>
        <translation>开始时每个点自成一簇，每一步合并最近的两个簇。请按播放。</translation>
    </message>
    <message>
        <source>The merge at height {height} is above the cut, so the points keep their clusters.</source>
        <translation>高度为 {height} 的合并在切割线之上，所以各点所属的簇不变。</translation>
    </message>
    <message>
        <source>The two nearest clusters merged, at height {height}.</source>
        <translation>最近的两个簇已合并，高度为 {height}。</translation>
    </message>
    <message>
        <source>Dendrogram</source>
        <translation>树状图</translation>
    </message>
    <message>
        <source>Drag the cut up or down, or set k.</source>
        <translation>上下拖动切割线，或设置 k。</translation>
    </message>
    <message>
        <source>Cut at {height}: k = {k}</source>
        <translation>在 {height} 处切开：k = {k}</translation>
    </message>
    <message>
        <source>Latest merge</source>
        <translation>最新的合并</translation>
    </message>
    <message>
        <source>Still alone</source>
        <translation>尚未合并</translation>
    </message>
    <message>
        <source>Means: {a} and {b}</source>
        <translation>均值：{a} 和 {b}</translation>
    </message>
    <message>
        <source>Next: merge {number:,}</source>
        <translation>下一步：第 {number:,} 次合并</translation>
    </message>
    <message>
        <source>Latest: merge {number:,}</source>
        <translation>刚才：第 {number:,} 次合并</translation>
    </message>
    <message>
        <source>= {height}, the least of any pair</source>
        <translation>= {height}，是所有簇对中最小的</translation>
    </message>
    <message>
        <source>One point has nothing to merge with.</source>
        <translation>只有一个点，无法合并。</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离表</translation>
    </message>
    <message>
        <source>The least distance is marked: {a} and {b} merge next.</source>
        <translation>已标出最小距离：接下来合并 {a} 和 {b}。</translation>
    </message>
    <message>
        <source>One cluster is left.</source>
        <translation>只剩下一个簇。</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>对数似然</translation>
    </message>
    <message>
        <source>Sum of ln p(x) over the points</source>
        <translation>各点 ln p(x) 之和</translation>
    </message>
    <message>
        <source>E-step: share</source>
        <translation>E 步：分配</translation>
    </message>
    <message>
        <source>M-step: fit</source>
        <translation>M 步：拟合</translation>
    </message>
    <message>
        <source>Try another start</source>
        <translation>换一个起点</translation>
    </message>
    <message>
        <source>Converged, but these Gaussians miss the shapes that you see.</source>
        <translation>已收敛，但这些高斯成分与你看到的形状不符。</translation>
    </message>
    <message>
        <source>Converged in iteration {count:,}: the log-likelihood has stopped rising, at {value}.</source>
        <translation>在第 {count:,} 次迭代收敛：对数似然不再上升，为 {value}。</translation>
    </message>
    <message>
        <source>The Gaussians are ready: drag their means if you like, then press Play.</source>
        <translation>高斯成分已就绪：可以先拖动它们的均值，再按播放。</translation>
    </message>
    <message>
        <source>Each Gaussian took the weight, mean and covariance of its shares.</source>
        <translation>每个高斯成分按分到的份额更新了权重、均值和协方差。</translation>
    </message>
    <message>
        <source>Each point is shared among the Gaussians, and its colour blends theirs.</source>
        <translation>每个点按份额分给各高斯成分，它的颜色由它们的颜色混合而成。</translation>
    </message>
    <message>
        <source>Move mean</source>
        <translation>移动均值</translation>
    </message>
    <message>
        <source>k round Gaussians of equal weight</source>
        <translation>k 个等权重的圆形高斯成分</translation>
    </message>
    <message>
        <source>E-step</source>
        <translation>E 步</translation>
    </message>
    <message>
        <source>Share each point among them</source>
        <translation>把每个点按份额分给它们</translation>
    </message>
    <message>
        <source>M-step</source>
        <translation>M 步</translation>
    </message>
    <message>
        <source>Fit each Gaussian to its shares</source>
        <translation>按份额拟合每个高斯成分</translation>
    </message>
    <message>
        <source>The steps of EM. The next one is highlighted.</source>
        <translation>EM 的步骤。下一步已高亮显示。</translation>
    </message>
    <message>
        <source>Spread σ</source>
        <translation>标准差 σ</translation>
    </message>
    <message>
        <source>BIC</source>
        <translation>BIC</translation>
    </message>
    <message>
        <source>Shared point</source>
        <translation>共有的点</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Ellipse at 2σ</source>
        <translation>2σ 椭圆</translation>
    </message>
    <message>
        <source>Anomaly</source>
        <translation>异常点</translation>
    </message>
    <message>
        <source>collapsed</source>
        <translation>已坍缩</translation>
    </message>
    <message>
        <source>k: look for the lowest (best of {count} starts each)</source>
        <translation>k：找最低点（每个 k 取 {count} 次起点中最好的）</translation>
    </message>
    <message>
        <source>k: look for the lowest</source>
        <translation>k：找最低点</translation>
    </message>
    <message>
        <source>BIC is lowest at k = {k}. Click a k to use it.</source>
        <translation>BIC 在 k = {k} 时最低。点击一个 k 即可使用。</translation>
    </message>
    <message>
        <source>A cross marks a collapse.</source>
        <translation>叉号表示发生了坍缩。</translation>
    </message>
    <message>
        <source>E-step: share point {row:,} at {place}</source>
        <translation>E 步：分配位于 {place} 的点 {row:,}</translation>
    </message>
    <message>
        <source>p(x) = {total}, the sum of the products</source>
        <translation>p(x) = {total}，即各乘积之和</translation>
    </message>
    <message>
        <source>Next M-step: weight and mean of Gaussian {number}</source>
        <translation>下一个 M 步：高斯成分 {number} 的权重和均值</translation>
    </message>
    <message>
        <source>It has no share in any point, so it stays as it is.</source>
        <translation>它没有分到任何点，所以保持不变。</translation>
    </message>
    <message>
        <source>Only the diagonal is kept</source>
        <translation>只保留对角线</translation>
    </message>
    <message>
        <source>The variances are averaged</source>
        <translation>各方差取平均</translation>
    </message>
    <message>
        <source>Its covariance</source>
        <translation>它的协方差</translation>
    </message>
    <message>
        <source>Held up by the floor</source>
        <translation>受方差下限限制</translation>
    </message>
    <message>
        <source>Log-likelihood: a sum, not a mean</source>
        <translation>对数似然：求和，而不是求平均</translation>
    </message>
    <message>
        <source>With m = {count:,} parameters, BIC = {bic}</source>
        <translation>参数个数 m = {count:,}，BIC = {bic}</translation>
    </message>
    <message>
        <source>A constant column raises ln L alike for every k, and adds no parameter.</source>
        <translation>常数列对每个 k 的 ln L 抬高得一样多，也不增加参数。</translation>
    </message>
    <message>
        <source>Click a point or a mean.</source>
        <translation>点击一个点或一个均值。</translation>
    </message>
    <message>
        <source>The methods. Press a number to use one.</source>
        <translation>各种方法。按数字键即可使用其中一种。</translation>
    </message>
    <message>
        <source>Adjusted Rand</source>
        <translation>调整兰德指数</translation>
    </message>
    <message>
        <source>All four</source>
        <translation>四种方法</translation>
    </message>
    <message>
        <source>The silhouette favours round, separate clusters, and leaves noise out. The adjusted Rand index is 1 where the clusters are the known classes.</source>
        <translation>轮廓系数偏好圆形且彼此分开的簇，不计噪声点。簇与已知类别一致时，调整兰德指数为 1。</translation>
    </message>
    <message>
        <source>The silhouette favours round clusters, right or not.</source>
        <translation>轮廓系数偏爱圆形的簇，不论对错。</translation>
    </message>
    <message>
        <source>Silhouettes are of {count:,} rows. Click to use.</source>
        <translation>轮廓系数由 {count:,} 行算出。点击即可使用。</translation>
    </message>
    <message>
        <source>Each with its present settings. Click to use.</source>
        <translation>各自使用当前设置。点击即可使用。</translation>
    </message>
    <message>
        <source>Date, day first</source>
        <translation>日期，日在前</translation>
    </message>
    <message>
        <source>Date, month first</source>
        <translation>日期，月在前</translation>
    </message>
    <message>
        <source>In the column “{name}”, “{cell}” could have the day or the month first. Choose its kind: day_first or month_first.</source>
        <translation>列“{name}”中的“{cell}”可能是日在前，也可能是月在前。请选择它的类型：day_first（日在前）或 month_first（月在前）。</translation>
    </message>
    <message>
        <source>In the column “{name}”, “{cell}” has the day first and “{other}” the month. Correct the dates that are the wrong way round.</source>
        <translation>列“{name}”中，“{cell}”是日在前，而“{other}”是月在前。请更正写反的日期。</translation>
    </message>
    <message>
        <source>The column “{name}” has {count:,} different values, and a category can have at most {most}. Leave it out, or merge its rare values.</source>
        <translation>列“{name}”有 {count:,} 个不同的值，而类别型最多只能有 {most} 个。请去掉它，或合并其中少见的值。</translation>
    </message>
    <message>
        <source>The column “{name}” is empty.</source>
        <translation>列“{name}”是空的。</translation>
    </message>
    <message>
        <source>A yes/no column has two values, but “{name}” has {count}.</source>
        <translation>是/否列只有两个值，但“{name}”有 {count} 个。</translation>
    </message>
    <message>
        <source>The column “{name}” holds no dates: it starts with “{word}”.</source>
        <translation>列“{name}”中没有日期：它以“{word}”开头。</translation>
    </message>
    <message>
        <source>A table is a file&apos;s path or a DataFrame, not {kind}.</source>
        <translation>表格应是文件路径或 DataFrame，而不是 {kind}。</translation>
    </message>
    <message>
        <source>one value</source>
        <translation>只有一个值</translation>
    </message>
    <message>
        <source>names or codes</source>
        <translation>名称或代码</translation>
    </message>
    <message>
        <source>many values</source>
        <translation>取值太多</translation>
    </message>
    <message>
        <source>many gaps</source>
        <translation>缺失太多</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>文件已排除</translation>
    </message>
    <message>
        <source>an ID</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>not text</source>
        <translation>不是文本</translation>
    </message>
    <message>
        <source>only if asked</source>
        <translation>需手动选用</translation>
    </message>
    <message>
        <source>has words</source>
        <translation>夹有文字</translation>
    </message>
    <message>
        <source>a counter or year</source>
        <translation>序号或年份</translation>
    </message>
    <message>
        <source>In “{text}”, a number, a column or “(” is missing at character {place}.</source>
        <translation>“{text}”的第 {place} 个字符处缺少数、列名或“(”。</translation>
    </message>
    <message>
        <source>In “{text}”, “{found}” cannot stand at character {place}. Is one of + − * / ^ missing?</source>
        <translation>“{text}”的第 {place} 个字符处不能是“{found}”。是否漏了 + − * / ^ 之一？</translation>
    </message>
    <message>
        <source>In “{text}”, the bracket at character {place} is never closed.</source>
        <translation>“{text}”的第 {place} 个字符处的括号没有闭合。</translation>
    </message>
    <message>
        <source>In “{text}”, “{found}” at character {place} needs brackets: {found}(…).</source>
        <translation>“{text}”的第 {place} 个字符处的“{found}”需要括号：{found}(…)。</translation>
    </message>
    <message>
        <source>In “{text}”, “{found}” at character {place} is no input column ({columns}), and none of {functions}.</source>
        <translation>“{text}”中第 {place} 个字符处的“{found}”既不是输入列（{columns}），也不是 {functions} 之一。</translation>
    </message>
    <message>
        <source>In “{text}”, “{found}” at character {place} is unknown. Did you mean {close}?</source>
        <translation>无法识别“{text}”的第 {place} 个字符处的“{found}”。是否想写 {close}？</translation>
    </message>
    <message>
        <source>In “{text}”, the “[” at character {place} must open [column = category].</source>
        <translation>“{text}”中，第 {place} 个字符“[”后应写成 [列 = 类别]。</translation>
    </message>
    <message>
        <source>In “{text}”, a category and “]” are missing at character {place}. There are: {close}.</source>
        <translation>“{text}”中，第 {place} 个字符处缺少类别和“]”。可选类别：{close}。</translation>
    </message>
    <message>
        <source>This formula is too long or too deeply nested. It can have {most} characters.</source>
        <translation>这个公式太长或嵌套太深。最多可有 {most} 个字符。</translation>
    </message>
    <message>
        <source>“{text}” uses no column, so it is the same for every row.</source>
        <translation>“{text}”没有用到任何列，所以对每一行都一样。</translation>
    </message>
    <message>
        <source>In “{text}”, “{name}” is a category. Write [{name} = {category}] for 1 or 0.</source>
        <translation>“{text}”中，“{name}”是类别列。请写成 [{name} = {category}]，其值为 1 或 0。</translation>
    </message>
    <message>
        <source>In “{text}”, {part} is undefined or too large at point {row:,}, where {values}. Such points: {count:,}.</source>
        <translation>“{text}”中的 {part} 在第 {row:,} 个点（{values}）处无定义或过大。这样的点共 {count:,} 个。</translation>
    </message>
    <message>
        <source>Type a feature</source>
        <translation>输入特征</translation>
    </message>
    <message>
        <source>Type a feature: {example}</source>
        <translation>输入特征：{example}</translation>
    </message>
    <message>
        <source>A formula over the columns, by name or as x1, x2, …, such as log(x1 + 1).</source>
        <translation>关于各列的公式，可用列名或 x1、x2……，例如 log(x1 + 1)。</translation>
    </message>
    <message>
        <source>Remove {name}. It goes back into the box, to be changed.</source>
        <translation>移除 {name}。它会回到输入框中，以便修改。</translation>
    </message>
    <message>
        <source>Gives the target away</source>
        <translation>泄露了目标</translation>
    </message>
    <message>
        <source>{kind} · gaps: {count:,}</source>
        <translation>{kind} · 缺失：{count:,}</translation>
    </message>
    <message>
        <source>Fall in accuracy</source>
        <translation>准确率下降</translation>
    </message>
    <message>
        <source>Fall in R²</source>
        <translation>R² 下降</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Use validation rows</source>
        <translation>使用验证集</translation>
    </message>
    <message>
        <source>Holds out a fifth of the rows to measure on, and starts the run again.</source>
        <translation>留出五分之一的行用于衡量，并重新开始运行。</translation>
    </message>
    <message>
        <source>Click a column to plot it.</source>
        <translation>点击一列即可画出它。</translation>
    </message>
    <message>
        <source>Pause to measure how much the model leans on each column.</source>
        <translation>暂停后即可衡量模型对每一列的依赖程度。</translation>
    </message>
    <message>
        <source>How far the validation score falls when a column is shuffled.</source>
        <translation>打乱一列后，验证集得分下降多少。</translation>
    </message>
    <message>
        <source>How far the training score falls when a column is shuffled.</source>
        <translation>打乱一列后，训练集得分下降多少。</translation>
    </message>
    <message>
        <source>Mean {name}</source>
        <translation>{name} 的均值</translation>
    </message>
    <message>
        <source>{name}: gap → {value}, {typical}</source>
        <translation>{name}：缺失 → {value}，即{typical}</translation>
    </message>
    <message>
        <source>{name}: undefined here → {value}, the training median</source>
        <translation>{name}：此处无定义 → {value}，即训练集的中位数</translation>
    </message>
    <message>
        <source>{days} days since {first}</source>
        <translation>自 {first} 起 {days} 天</translation>
    </message>
    <message>
        <source>1 at place {place} of {count}</source>
        <translation>{count} 位中第 {place} 位为 1</translation>
    </message>
    <message>
        <source>0 at all {count} places</source>
        <translation>{count} 位全为 0</translation>
    </message>
    <message>
        <source>{bits}, the reference</source>
        <translation>{bits}，参照类别</translation>
    </message>
    <message>
        <source>{bits}, unseen in training</source>
        <translation>{bits}，训练中未出现</translation>
    </message>
    <message>
        <source>The name after --image must end in .png, .svg, .pdf or .gif.</source>
        <translation>--image 之后的文件名必须以 .png、.svg、.pdf 或 .gif 结尾。</translation>
    </message>
    <message>
        <source>scikit-learn has no model that trains for the worst group.</source>
        <translation>scikit-learn 没有针对最差组训练的模型。</translation>
    </message>
    <message>
        <source>Rows in which “{text}” is undefined, and got its training median: {count:,}.</source>
        <translation>“{text}”无定义、因而取训练中位数的行数：{count:,}。</translation>
    </message>
    <message>
        <source>The model has no answer for new row {row:,}: a feature of it is undefined or too large.</source>
        <translation>模型无法预测第 {row:,} 个新行：它的某个特征没有定义或过大。</translation>
    </message>
    <message>
        <source>Give new rows as a file, a DataFrame, or a list of rows of: {names}.</source>
        <translation>请以文件、DataFrame 或行的列表给出新行，每行包含：{names}。</translation>
    </message>
    <message>
        <source>The elbow is a study of k-means. Choose that model.</source>
        <translation>肘部法是 k 均值的研究。请选择该模型。</translation>
    </message>
    <message>
        <source>The BIC is a study of a mixture. Choose that model.</source>
        <translation>BIC 是针对混合模型的研究。请选择该模型。</translation>
    </message>
    <message>
        <source>This model has no random start, so its restarts would all be alike.</source>
        <translation>这个模型没有随机起点，所以各次重启都会相同。</translation>
    </message>
    <message>
        <source>The race is a study of descent. Choose a model that trains by it.</source>
        <translation>优化器对比是针对梯度下降的研究。请选择用梯度下降训练的模型。</translation>
    </message>
    <message>
        <source>There is no study “{name}” here. The studies are: {names}.</source>
        <translation>这里没有研究“{name}”。可用的研究：{names}。</translation>
    </message>
    <message>
        <source>scikit-learn has nothing like {model} with these settings.</source>
        <translation>scikit-learn 中没有与这些设置下的{model}对应的模型。</translation>
    </message>
    <message>
        <source>With run, --csv writes predictions, and so it needs --predict.</source>
        <translation>在 run 中，--csv 写出的是预测结果，因此需要 --predict。</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>(a gap)</source>
        <translation>（缺失）</translation>
    </message>
    <message>
        <source>Accuracy {value} on {rows:,} new rows</source>
        <translation>{rows:,} 个新行上的准确率为 {value}</translation>
    </message>
    <message>
        <source>MSE {mse}, R² {r2} on {rows:,} new rows</source>
        <translation>{rows:,} 个新行上 MSE 为 {mse}，R² 为 {r2}</translation>
    </message>
    <message>
        <source>New rows predicted: {rows:,}</source>
        <translation>已预测的新行：{rows:,}</translation>
    </message>
    <message>
        <source>Export with predictions…</source>
        <translation>连同预测导出…</translation>
    </message>
    <message>
        <source>Pause the run to predict so many rows.</source>
        <translation>要预测这么多行，请先暂停运行。</translation>
    </message>
    <message>
        <source>The new rows</source>
        <translation>新行</translation>
    </message>
    <message>
        <source>The model is not trained yet. Press Play.</source>
        <translation>模型尚未训练。请按播放。</translation>
    </message>
    <message>
        <source>Copy the selected point</source>
        <translation>复制选中的点</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>This model gives no probabilities.</source>
        <translation>这个模型不给出概率。</translation>
    </message>
    <message>
        <source>{count:,} more columns keep their values. A file can set all.</source>
        <translation>另有 {count:,} 列保持原值。用文件可以设置所有列。</translation>
    </message>
    <message>
        <source>Predict a table of new rows. Its columns are matched by name.</source>
        <translation>预测一张新行的表格。各列按名称对应。</translation>
    </message>
    <message>
        <source>Open rows…</source>
        <translation>打开新行…</translation>
    </message>
    <message>
        <source>Close the file, and type a row</source>
        <translation>关闭文件，改为输入一行</translation>
    </message>
    <message>
        <source>Open new rows</source>
        <translation>打开新行</translation>
    </message>
    <message>
        <source>New rows</source>
        <translation>新的行</translation>
    </message>
    <message>
        <source>The run has converged</source>
        <translation>训练已收敛</translation>
    </message>
    <message>
        <source>The run has diverged</source>
        <translation>训练已发散</translation>
    </message>
    <message>
        <source>A run is kept</source>
        <translation>已保留一次运行</translation>
    </message>
    <message>
        <source>Steps taken</source>
        <translation>已走步数</translation>
    </message>
    <message>
        <source>Steps since the last edit</source>
        <translation>上次改动后的步数</translation>
    </message>
    <message>
        <source>The points are as asked</source>
        <translation>数据点符合要求</translation>
    </message>
    <message>
        <source>{name}: {choice}</source>
        <translation>{name}：{choice}</translation>
    </message>
    <message>
        <source>{name} is as asked</source>
        <translation>{name}符合要求</translation>
    </message>
    <message>
        <source>now {value}</source>
        <translation>现为 {value}</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>已满足</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>尚未满足</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>手册只有英文版。</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words, or the other language.</source>
        <translation>没有找到。试试少写几个词，或换一种语言。</translation>
    </message>
    <message>
        <source>Lessons, terms, exercises, models, datasets, panels and settings.</source>
        <translation>可搜索课程、术语、练习、模型、数据集、面板和设置。</translation>
    </message>
    <message>
        <source>“{name}” needs other data or settings.</source>
        <translation>“{name}”需要其他数据或设置。</translation>
    </message>
    <message>
        <source>To show “{name}”, this has changed: {what}.</source>
        <translation>为了显示“{name}”，已更改：{what}。</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>我的错题</translation>
    </message>
    <message>
        <source>Watch machine learning work, and check every number by hand.</source>
        <translation>看机器学习如何运作，每个数都能亲手验算。</translation>
    </message>
    <message>
        <source>Begin the course</source>
        <translation>开始上课</translation>
    </message>
    <message>
        <source>The first lesson takes three minutes.</source>
        <translation>第一课只要三分钟。</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>自由探索</translation>
    </message>
    <message>
        <source>Press Play, and watch a model learn.</source>
        <translation>按下播放，看模型如何学习。</translation>
    </message>
    <message>
        <source>Open your data</source>
        <translation>打开自己的数据</translation>
    </message>
    <message>
        <source>A CSV file, or a spreadsheet.</source>
        <translation>CSV 文件或电子表格。</translation>
    </message>
    <message>
        <source>Later, Ctrl+K finds anything.</source>
        <translation>之后随时可以按 Ctrl+K 搜索。</translation>
    </message>
    <message>
        <source>The mean cost of the mistakes on the points that the model learns from.</source>
        <translation>在模型用来学习的点上，犯错的平均代价。</translation>
    </message>
    <message>
        <source>The mean loss on the points set aside for choosing settings.</source>
        <translation>在留出来用于选择设置的点上的平均损失。</translation>
    </message>
    <message>
        <source>The mean loss on points that the model has never seen.</source>
        <translation>在模型从未见过的点上的平均损失。</translation>
    </message>
    <message>
        <source>The share of the training points that get the right class.</source>
        <translation>训练点中被分对的比例。</translation>
    </message>
    <message>
        <source>The share of the validation points that get the right class.</source>
        <translation>验证点中被分对的比例。</translation>
    </message>
    <message>
        <source>The share of unseen points that get the right class.</source>
        <translation>未见过的点中被分对的比例。</translation>
    </message>
    <message>
        <source>The share of the training points that get a wrong class.</source>
        <translation>训练点中被分错的比例。</translation>
    </message>
    <message>
        <source>On training points: 1 is a perfect fit, and 0 no better than their mean.</source>
        <translation>在训练点上：1 表示完全拟合，0 表示和只猜均值一样。</translation>
    </message>
    <message>
        <source>On unseen points: 1 is a perfect fit, and 0 no better than their mean.</source>
        <translation>在未见过的点上：1 表示完全拟合，0 表示和只猜均值一样。</translation>
    </message>
    <message>
        <source>The mean loss of the group that the model serves worst.</source>
        <translation>模型表现最差的那一组的平均损失。</translation>
    </message>
    <message>
        <source>What regularization charges for the size of the weights.</source>
        <translation>正则化对权重大小收取的代价。</translation>
    </message>
    <message>
        <source>How many points lie on the margin, or on its wrong side.</source>
        <translation>位于间隔边界上或越过它的点数。</translation>
    </message>
    <message>
        <source>The share of the weight on the points that the last tree got wrong.</source>
        <translation>上一棵树分错的点所占的权重比例。</translation>
    </message>
    <message>
        <source>How much the last tree&apos;s vote counts.</source>
        <translation>上一棵树的投票有多大分量。</translation>
    </message>
    <message>
        <source>The loss when each point is predicted by the trees that lack it.</source>
        <translation>每个点只由没抽到它的树来预测时的损失。</translation>
    </message>
    <message>
        <source>The share of points that the trees that lack them get wrong.</source>
        <translation>每个点只由没抽到它的树来预测时，分错的比例。</translation>
    </message>
    <message>
        <source>The sum of the squared distances from the points to their centroids.</source>
        <translation>各点到所属质心的距离的平方之和。</translation>
    </message>
    <message>
        <source>How many points changed cluster in the last assignment.</source>
        <translation>上一次分配中换了簇的点数。</translation>
    </message>
    <message>
        <source>How many clusters there are just now.</source>
        <translation>当前的簇数。</translation>
    </message>
    <message>
        <source>How far apart the two clusters were that merged last.</source>
        <translation>最近合并的两个簇之间的距离。</translation>
    </message>
    <message>
        <source>Points within this distance of each other are neighbours.</source>
        <translation>相距不超过这个距离的点互为邻居。</translation>
    </message>
    <message>
        <source>How many points belong to no cluster.</source>
        <translation>不属于任何簇的点数。</translation>
    </message>
    <message>
        <source>How well the mixture explains the points. Higher is better.</source>
        <translation>混合模型对这些点解释得有多好，越大越好。</translation>
    </message>
    <message>
        <source>The misfit, plus a charge for each parameter. Lower is better.</source>
        <translation>拟合的不足，加上每个参数的代价，越小越好。</translation>
    </message>
    <message>
        <source>How widely the points spread along the line.</source>
        <translation>各点沿这条直线散得有多开。</translation>
    </message>
    <message>
        <source>The mean squared distance from a point to its projection.</source>
        <translation>各点到其投影的距离平方的平均值。</translation>
    </message>
    <message>
        <source>How many directions are kept, out of all.</source>
        <translation>全部方向中保留了几个。</translation>
    </message>
    <message>
        <source>The share of the spread that the kept components hold.</source>
        <translation>保留的主成分占总方差的比例。</translation>
    </message>
    <message>
        <source>The weighted input w·x + b, which goes into the activation.</source>
        <translation>送入激活函数的加权输入 w·x + b。</translation>
    </message>
    <message>
        <source>What the activation makes of z.</source>
        <translation>激活函数把 z 变成的值。</translation>
    </message>
    <message>
        <source>How fast the output changes with the input.</source>
        <translation>输出随输入变化的快慢。</translation>
    </message>
    <message>
        <source>The right predictions, out of all.</source>
        <translation>全部预测中正确的部分。</translation>
    </message>
    <message>
        <source>The share of the predicted positives that are truly positive.</source>
        <translation>预测为正类的点中，确实是正类的比例。</translation>
    </message>
    <message>
        <source>Precision and recall in one number, which is high only if both are.</source>
        <translation>把精确率和召回率合成一个数，只有两者都高时它才高。</translation>
    </message>
    <message>
        <source>The share of all positives that are found.</source>
        <translation>全部正类中被找出来的比例。</translation>
    </message>
    <message>
        <source>The cross-entropy, averaged over the batch.</source>
        <translation>交叉熵在这一批样本上的平均值。</translation>
    </message>
    <message>
        <source>The typical size of this layer&apos;s outputs.</source>
        <translation>这一层输出的典型大小。</translation>
    </message>
    <message>
        <source>The typical size of the gradient that reaches this layer.</source>
        <translation>传到这一层的梯度的典型大小。</translation>
    </message>
    <message>
        <source>The share of this layer&apos;s units that pass no gradient.</source>
        <translation>这一层中不传递梯度的单元的比例。</translation>
    </message>
    <message>
        <source>Far below 1 the gradient vanishes; far above, it explodes.</source>
        <translation>远小于 1 表示梯度消失，远大于 1 表示梯度爆炸。</translation>
    </message>
    <message>
        <source>The class that the example really has.</source>
        <translation>样本实际所属的类别。</translation>
    </message>
    <message>
        <source>The probability that softmax gives the true class.</source>
        <translation>Softmax 给真实类别的概率。</translation>
    </message>
    <message>
        <source>The cross-entropy: −ln of the true class&apos;s probability.</source>
        <translation>交叉熵：真实类别概率的 −ln。</translation>
    </message>
    <message>
        <source>1 for a wrong prediction, and 0 for a right one.</source>
        <translation>预测错为 1，预测对为 0。</translation>
    </message>
    <message>
        <source>How far the margin falls short of 1.</source>
        <translation>间隔比 1 还差多少。</translation>
    </message>
    <message>
        <source>ln(1 + e^−margin), which falls as the margin grows, but never to 0.</source>
        <translation>ln(1 + e^−间隔)：间隔越大它越小，但永远不到 0。</translation>
    </message>
    <message>
        <source>Each residual counts by its size.</source>
        <translation>每个残差按绝对值计入。</translation>
    </message>
    <message>
        <source>Each residual counts by its square, so large ones dominate.</source>
        <translation>每个残差按平方计入，所以大的残差起主导作用。</translation>
    </message>
    <message>
        <source>These weights act on the standardized features.</source>
        <translation>这些权重作用于标准化后的特征。</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Show one layer alone, to make room for its numbers.</source>
        <translation>只显示一层，给数字腾出空间。</translation>
    </message>
    <message>
        <source>z = Wa + b: a row for each neuron, a column for each input.</source>
        <translation>z = Wa + b：每行是一个神经元，每列是一个输入。</translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <translation>第 {number} 层</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有层</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Row {row}, column {column} of A</source>
        <translation>A 的第 {row} 行第 {column} 列</translation>
    </message>
    <message>
        <source>A is symmetric, so the two numbers off its diagonal stay equal.</source>
        <translation>A 是对称矩阵，对角线以外的两个数始终相等。</translation>
    </message>
    <message>
        <source>Use the data&apos;s covariance</source>
        <translation>使用数据的协方差</translation>
    </message>
    <message>
        <source>Drag z.</source>
        <translation>拖动 z。</translation>
    </message>
    <message>
        <source>A stretches the circle into the ellipse.</source>
        <translation>A 把圆拉伸成椭圆。</translation>
    </message>
    <message>
        <source>Az = λz with λ = {value}: z is an eigenvector.</source>
        <translation>Az = λz，λ = {value}：z 是特征向量。</translation>
    </message>
    <message>
        <source>Az is {angle}° off the line of z.</source>
        <translation>Az 偏离 z 所在直线 {angle}°。</translation>
    </message>
    <message>
        <source>A table&apos;s target is one of: {choices}.</source>
        <translation>表格的目标类型应为以下之一：{choices}。</translation>
    </message>
    <message>
        <source>Naive Bayes takes at most {most:,} numbers (rows × columns), and this data has {cells:,}. A linear model, which learns in batches, suits such data.</source>
        <translation>朴素贝叶斯最多处理 {most:,} 个数（行数 × 列数），而这份数据有 {cells:,} 个。分批学习的线性模型适合这样的数据。</translation>
    </message>
    <message>
        <source>No row is complete. Fill the gaps (gaps=fill), or leave out columns: “{name}” has the most gaps.</source>
        <translation>没有一行是完整的。请填补缺失值（gaps=fill），或少选一些列：“{name}”缺失最多。</translation>
    </message>
    <message>
        <source>scikit-learn&apos;s networks do not offer “{choice}”.</source>
        <translation>scikit-learn 的神经网络不提供“{choice}”。</translation>
    </message>
    <message>
        <source>scikit-learn&apos;s networks need at least one feature.</source>
        <translation>scikit-learn 的神经网络至少需要一个特征。</translation>
    </message>
    <message>
        <source>scikit-learn&apos;s networks always have biases.</source>
        <translation>scikit-learn 的神经网络总是带有偏置。</translation>
    </message>
    <message>
        <source>Held-out points</source>
        <translation>留出的点</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>The model&apos;s own marks</source>
        <translation>模型自己的标记</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>损失曲线</translation>
    </message>
    <message>
        <source>Play and Step</source>
        <translation>播放与单步</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Status line</source>
        <translation>状态栏</translation>
    </message>
    <message>
        <source>Show only the step&apos;s controls, and what is ticked here</source>
        <translation>只显示这一步的控件和这里勾选的内容</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Marks on plots</source>
        <translation>图上的标记</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>Go back to the automatic value</source>
        <translation>恢复为自动值</translation>
    </message>
</context>
</TS>
