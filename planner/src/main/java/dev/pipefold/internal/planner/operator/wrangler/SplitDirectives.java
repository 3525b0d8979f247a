package dev.pipefold.internal.planner.operator.wrangler;

import static dev.pipefold.internal.planner.operator.wrangler.Formula.Kind.BOOLEAN;
import static dev.pipefold.internal.planner.operator.wrangler.Formula.Kind.TEXT;

import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The directives that cut text into columns. Each ends every cell with a separator and counts those, since SPLIT_PART
 * alone cannot tell an empty cell from an absent one.
 */
final class SplitDirectives {
    private static final int MOST_CELLS = 1000;

    static final List<Directive> ALL = List.of(
            new Directive(
                    "parse-as-csv",
                    ":column ',' [true]",
                    in -> csv(
                            in.column(),
                            in.character(),
                            in.hasMore() && in.oneOf("true", "false").equals("true"))),
            new Directive("split-to-columns", ":column 'character'", in -> split(in.column(), in.lastText())));

    private SplitDirectives() {}

    private static Consumer<Sheet> csv(String column, String delimiter, boolean hasHeader) {
        return sheet -> {
            Formula line = ValueDirectives.typed(sheet, sheet.slot(column), Type.Simple.STRING);
            CsvLine csv = new CsvLine(delimiter);
            Optional<String> header = sheet.takeHeader();
            List<String> names = hasHeader
                    ? csv.names(header.orElseThrow(() -> needsHeader(sheet)))
                    : numbered(
                            sheet,
                            column,
                            header.map(first -> csv.cells(first).size()).orElse(0));
            if (hasHeader) {
                sheet.dropHeader(sheet.slot(column), header.orElseThrow());
            }
            sheet.leave(
                    Exit.Fate.REJECTED,
                    Formula.of(BOOLEAN, "NOT a", line.matches(csv.wholeLine())),
                    "finds a stray quote or a line break in the CSV of column '" + column + "'");
            // No valid line holds a CR or an LF, so these can mark a closing quote and the end of a cell.
            Formula marked = Formula.of(
                    TEXT,
                    "REPLACE(REPLACE(REPLACE(REGEXP_REPLACE(NULLIF(a, '') || b, c, d), '\"\"', '\"'), e, ''), f, '')",
                    line,
                    Formula.text(delimiter),
                    Formula.text(csv.cellAndDelimiter()),
                    Formula.text("$1\r$2\n"),
                    Formula.text("\"\r"),
                    Formula.text("\r"));
            addCells(sheet, column, marked, "\n", names, hasHeader);
        };
    }

    private static InvalidExpressionException needsHeader(Sheet sheet) {
        return Formula.invalid(
                "takes the names of its columns from the data's first line",
                "Give that line as 'header' or, for an export, with --set \"%s.header=LINE\". Or read a text file, which --bind can name."
                        .formatted(sheet.stage().name()));
    }

    /** Java drops the empty pieces at the end. */
    private static Consumer<Sheet> split(String column, String pattern) {
        return sheet -> {
            if (!pattern.matches("[^\\\\^$.|?*+()\\[{]|\\\\[\\p{Punct}t]")) {
                throw Formula.invalid(
                        "cannot split at the pattern '" + pattern + "'",
                        "It takes one character. First use find-and-replace.");
            }
            String delimiter = pattern.equals("\\t") ? "\t" : pattern.replaceFirst("^\\\\", "");
            Formula marked = Formula.of(
                    TEXT,
                    "CASE WHEN a = '' OR RTRIM(a, b) <> '' THEN RTRIM(a, b) || b END",
                    ValueDirectives.typed(sheet, sheet.slot(column), Type.Simple.STRING)
                            .required(),
                    Formula.text(delimiter));
            addCells(sheet, column, marked, delimiter, numbered(sheet, column, 0), false);
        };
    }

    private static void addCells(
            Sheet sheet, String column, Formula marked, String separator, List<String> names, boolean isFixed) {
        if (names.size() > MOST_CELLS) {
            throw Formula.invalid("would make more than " + MOST_CELLS + " columns", null);
        }
        Formula cells = sheet.step(column + "_cells", marked.orNull(true));
        Formula end = Formula.text(separator);
        Formula count = sheet.step(
                column + "_count",
                Formula.of(Formula.Kind.INTEGER, "LENGTH(a) - LENGTH(REPLACE(a, b, ''))", cells, end));
        boolean ignoresMore = !sheet.declaredNames().isEmpty()
                || sheet.later().stream().anyMatch(line -> line.name().equals("keep"));
        if (isFixed || !ignoresMore) {
            sheet.leave(
                    Exit.Fate.FAULTY,
                    Formula.of(BOOLEAN, "a > b", count, Formula.integer(names.size())),
                    "finds more than " + names.size() + " cells in a row");
        }
        for (int i = 0; i < names.size(); i++) {
            Formula cell = Formula.of(
                    TEXT, "CASE WHEN d >= c THEN SPLIT_PART(a, b, c) END", cells, end, Formula.integer(i + 1L), count);
            sheet.slots().add(sheet.computed(names.get(i), cell, Exit.Fate.FAULTY));
        }
    }

    /** The names {@code column_1} and so on: as many as a first line has, or as the recipe and the schema use. */
    private static List<String> numbered(Sheet sheet, String column, int inFirstLine) {
        Pattern use = Pattern.compile("(?i)(?<!\\w)" + Pattern.quote(column) + "_(\\d{1,4})(?!\\d)");
        int used = Stream.concat(
                        sheet.later().stream().map(line -> line.text().value()), sheet.declaredNames().stream())
                .flatMap(text -> use.matcher(text).results())
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .max()
                .orElse(0);
        int count = Math.max(used, inFirstLine > 0 ? inFirstLine : namedByPosition(sheet));
        if (count == 0) {
            throw needsWidth();
        }
        return IntStream.rangeClosed(1, count)
                .mapToObj(place -> column + "_" + place)
                .toList();
    }

    /** Without the true number of cells, positions hold only while no column follows the cells. */
    private static int namedByPosition(Sheet sheet) {
        List<Directive.Line> rest = sheet.later().stream()
                .dropWhile(line -> line.name().matches("drop|filter-.*"))
                .toList();
        if (!rest.isEmpty() && rest.get(0).name().equals("set-headers")) {
            return rest.get(0).arguments().size();
        }
        if (rest.stream().anyMatch(line -> line.name().equals("set-headers"))
                // After columns-replace, a schema's names no longer tell which cells it takes.
                || (!sheet.declaredNames().isEmpty()
                        && rest.stream().anyMatch(line -> line.name().equals("columns-replace")))) {
            throw needsWidth();
        }
        return 0;
    }

    private static InvalidExpressionException needsWidth() {
        return Formula.invalid(
                "cannot tell how many columns it makes",
                "Use them by their names, such as body_3, or give the data's first line as 'header'.");
    }
}
