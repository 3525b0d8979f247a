package dev.pipefold.internal.planner.read;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.endpoint.DataFile;
import dev.pipefold.internal.planner.endpoint.DatePattern;
import dev.pipefold.internal.planner.endpoint.Source;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Schema;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Reads the keys of a CSV or TSV file. */
final class CsvKeys {

    private final Config config;

    private CsvKeys(Config config) {
        this.config = config;
    }

    static DataFile.Csv read(Config config, char usualDelimiter, DataFileReader.Role role) {
        CsvKeys keys = new CsvKeys(config);
        boolean source = role == DataFileReader.Role.SOURCE;
        char delimiter = config.exactText("delimiter").flatMap(keys::delimiter).orElse(usualDelimiter);
        return new DataFile.Csv(
                delimiter,
                config.exactText("quote")
                        .map(keys::quotes)
                        .orElse(delimiter == '\t' ? DataFile.Quotes.ENCLOSE_WITHIN_A_LINE : DataFile.Quotes.ENCLOSE),
                source ? skipLines(config) : 0,
                keys.dateFormat().orElse(null),
                config.text("decimalSeparator").map(keys::decimalSeparator).orElse('.'),
                source && config.flag("keepEmptyRows", false),
                !source && config.flag("escapeFormulas", true));
    }

    static int skipLines(Config config) {
        return config.text("skipLines")
                .map(text -> new CsvKeys(config).lineCount(text))
                .orElse(0);
    }

    /** Refuses a CSV source whose records or unions would be read from another field's column. */
    static void checkColumns(Source source, Problems problems) {
        Schema schema = source.schema();
        if (schema == null || !(source.origin() instanceof DataFile file && file.format() instanceof DataFile.Csv)) {
            return;
        }
        Set<String> seen = new HashSet<>();
        schema.columns().stream()
                .map(Column::name)
                .filter(name -> !seen.add(name))
                .forEach(
                        name -> problems.error(
                                source.name().span(),
                                "source '" + source.name() + "' would read two values from column '" + name + "'",
                                "A record or a union is stored in columns named FIELD__tag and FIELD__part. Rename one of the fields."));
    }

    private Optional<Character> delimiter(Text text) {
        String typed = text.value();
        if (typed.equals("\\t") || typed.equalsIgnoreCase("tab")) {
            return Optional.of('\t');
        }
        if (typed.length() == 1 && !"\"\r\n".contains(typed)) {
            return Optional.of(typed.charAt(0));
        }
        refuse(
                "delimiter",
                text,
                "It is one character, such as \";\" or \"\\t\", and neither a quote nor a line break.");
        return Optional.empty();
    }

    private int lineCount(Text text) {
        String typed = text.value().strip();
        if (typed.matches("\\d{1,9}")) {
            return Integer.parseInt(typed);
        }
        refuse("skipLines", text, "It is the number of lines above the header.");
        return 0;
    }

    private DataFile.Quotes quotes(Text text) {
        if (text.value().strip().equalsIgnoreCase("none")) {
            return DataFile.Quotes.NOTHING;
        }
        if (!text.value().strip().equals("\"")) {
            refuse("quote", text, "It is '\"', or none to take quotes as text.");
        }
        return DataFile.Quotes.ENCLOSE;
    }

    private int firstYear(Text text) {
        String typed = text.value().strip();
        if (typed.matches("[1-8]\\d{3}")) {
            return Integer.parseInt(typed);
        }
        refuse("firstYear", text, "It is the first of the hundred years that two digits stand for, such as 1930.");
        return DatePattern.USUAL_FIRST_YEAR;
    }

    private Optional<DatePattern> dateFormat() {
        Optional<Text> text = config.text("dateFormat");
        int firstYear = config.text("firstYear").map(this::firstYear).orElse(DatePattern.USUAL_FIRST_YEAR);
        Optional<DatePattern> pattern = text.flatMap(given -> DatePattern.of(given.value(), firstYear));
        if (text.isPresent() && pattern.isEmpty()) {
            refuse(
                    "dateFormat",
                    text.get(),
                    "It needs a day (dd), a month (MM) and a year (yyyy), in these letter cases: dd.MM.yyyy, M/d/yyyy or dd/MM/yyyy HH:mm.");
        }
        return pattern;
    }

    private char decimalSeparator(Text text) {
        if (text.value().equals(",")) {
            return ',';
        }
        if (!text.value().equals(".")) {
            refuse("decimalSeparator", text, "It is \".\" or \",\".");
        }
        return '.';
    }

    private void refuse(String key, Text text, String hint) {
        config.problems().error(text.span(), config.describe(key) + " cannot be '" + text + "'", hint);
    }
}
