package dev.pipefold.internal.planner.operator.wrangler;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The patterns of one line of CSV, which both Java and SQL take. */
record CsvLine(String delimiter) {
    private static final String QUOTED = "[^\"\\r\\n]*(?:\"\"[^\"\\r\\n]*)*";

    /** In a cell without quotes around it, two quotes in a row are not let through: they would be read as one. */
    String wholeLine() {
        String other = "[^\"\\r\\n" + escaped() + "]";
        String cell = "(?:\"" + QUOTED + "\"|" + other + "+(?:\"" + other + "+)*\"?)?";
        return cell + "(?:" + escaped() + cell + ")*";
    }

    /** Group 1 is a quoted cell with its closing quote, and group 2 any other. The next character decides each choice, as PostgreSQL needs. */
    String cellAndDelimiter() {
        return "(?:\"([^\"]*\"(?:\"[^\"]*\")*)|([^\"" + escaped() + "][^" + escaped() + "]*))?" + escaped();
    }

    List<String> cells(String line) {
        Matcher cell = Pattern.compile("\\G" + cellAndDelimiter()).matcher(line + delimiter);
        List<String> cells = new ArrayList<>();
        int end = 0;
        while (cell.find()) {
            cells.add(
                    cell.group(1) == null
                            ? Objects.toString(cell.group(2), "")
                            : StringUtils.chop(cell.group(1)).replace("\"\"", "\""));
            end = cell.end();
        }
        if (end <= line.length()) {
            throw Formula.invalid("cannot read its first line as CSV, for a stray quote", null);
        }
        return cells;
    }

    List<String> names(String header) {
        List<String> names = cells(header).stream()
                .map(name -> name.trim().replaceAll("\\s+", "_"))
                .toList();
        if (Set.copyOf(names).size() < names.size()
                || names.stream().anyMatch(name -> name.matches("(?i)|true|false|[-+]?\\d[-\\d.,:/]*"))) {
            throw Formula.invalid(
                    "has a header with a name that is blank, repeated or a value",
                    "Wrangler takes such a line for data. Mend it, or write false and name the columns with set-headers.");
        }
        return names;
    }

    private String escaped() {
        return delimiter.equals("\t") ? "\\t" : delimiter.replaceFirst("[\\\\^$.|?*+()\\[\\]{}-]", "\\\\$0");
    }
}
