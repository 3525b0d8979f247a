package dev.pipefold.internal.runner.file;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import dev.pipefold.internal.planner.endpoint.DataFile;
import dev.pipefold.internal.runner.value.BadValueException;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A CSV file's records as cells of text. An empty cell is null, unless it is quoted. */
final class CsvRecords implements Closeable {
    private static final int MOST_CELLS = 100_000;
    /** Room for what the parser reads ahead of a cell. */
    private static final int READ_AHEAD = 1 << 15;

    /** The parser needs some quote, and no valid text holds half a surrogate pair at a cell's start. */
    static final char NO_QUOTE = Character.MAX_LOW_SURROGATE;

    private final DataFile file;
    private final DataFile.Csv format;
    private final BufferedReader text;
    private final Iterator<List<@Nullable String>> records;
    private final LineQuotes lineQuotes;
    private int width;
    private long line;
    private long charactersRead;

    CsvRecords(DataFile file, DataFile.Csv format) throws IOException {
        this.file = file;
        this.format = format;
        text = DataText.open(file);
        lineQuotes = new LineQuotes(format.delimiter());
        records = CsvReader.builder()
                .fieldSeparator(format.delimiter())
                .quoteCharacter(format.quotes() == DataFile.Quotes.ENCLOSE ? '"' : NO_QUOTE)
                .skipEmptyLines(false)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(DataText.LONGEST_LINE + READ_AHEAD)
                .build(new Cells(), text)
                .iterator();
    }

    /** Reads up to the first record that is not empty, below the lines to skip. */
    CsvHeader header() throws IOException {
        line = 1;
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        while (line <= format.skipLines() && text.readLine() != null) {
            line++;
        }
        for (List<@Nullable String> cells = next(); cells != null; cells = next()) {
            if (!isBlank(cells)) {
                width = cells.size();
                return new CsvHeader(cells, format.delimiter());
            }
        }
        line = 0;
        throw new BadValueException(
                format.skipLines() == 0
                        ? "the file is empty, but needs a header"
                        : "no header follows the lines that 'skipLines' skips");
    }

    /** The next record, or null after the last. */
    @Nullable
    List<@Nullable String> next() throws IOException {
        try {
            if (!records.hasNext()) {
                return null;
            }
            List<@Nullable String> cells = records.next();
            return format.quotes() == DataFile.Quotes.ENCLOSE_WITHIN_A_LINE
                    ? lineQuotes.cells(cells, width, line)
                    : cells;
        } catch (UncheckedIOException failure) {
            throw Objects.requireNonNull(failure.getCause());
        } catch (CsvParseException failure) {
            Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
            if (cause instanceof BadValueException bad) {
                throw bad;
            }
            throw malformed(String.valueOf(cause.getMessage()));
        }
    }

    /** What may settle a row of the wrong width, if quotes could be its cause. */
    Optional<String> quoteAdvice() {
        return lineQuotes.advice();
    }

    static boolean isBlank(List<@Nullable String> cells) {
        return cells.stream().allMatch(cell -> cell == null || cell.isBlank());
    }

    private static BadValueException malformed(String reason) {
        if (reason.startsWith("The maximum buffer size")) {
            return DataText.tooLong("row").advising("a quote may be left open");
        }
        if (reason.startsWith("Unclosed")) {
            return new BadValueException("a quote opens in this row and is never closed");
        }
        return reason.startsWith("Unexpected character")
                ? new BadValueException(
                        "text follows a closing quote; check 'delimiter', and that each quote inside a quoted cell is doubled")
                : new BadValueException(reason);
    }

    /** The file, and the line on which the last record starts. */
    String position() {
        return position(line);
    }

    String position(long start) {
        return file.typed() + (start == 0 ? "" : ", line " + start);
    }

    long line() {
        return line;
    }

    /** The characters of all cells so far, and of the delimiter or line break after each. */
    long charactersRead() {
        return charactersRead;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    private final class Cells extends CsvCallbackHandler<List<@Nullable String>> {
        private List<@Nullable String> cells = new ArrayList<>();
        private int characters;

        @Override
        protected void beginRecord(long startingLine) {
            line = startingLine + format.skipLines();
            cells = new ArrayList<>(cells.size());
            characters = 0;
        }

        @Override
        protected void addField(char[] buffer, int offset, int length, boolean quoted) {
            characters += length;
            if (characters > DataText.LONGEST_LINE) {
                throw DataText.tooLong("row");
            }
            if (cells.size() == MOST_CELLS) {
                throw new BadValueException(
                        String.format(Locale.ROOT, "the row has more cells than the limit of %,d", MOST_CELLS));
            }
            if (length == 0) {
                cells.add(quoted ? "" : null);
                return;
            }
            String cell = new String(buffer, offset, length);
            DataText.requireDecoded(cell, file);
            cells.add(cell);
        }

        @Override
        protected void setEmpty() {
            cells.add(null);
        }

        @Override
        protected void setComment(char[] buffer, int offset, int length) {
            throw new IllegalStateException("comments are not enabled");
        }

        @Override
        protected RecordType getRecordType() {
            return RecordType.DATA;
        }

        @Override
        protected int getFieldCount() {
            return cells.size();
        }

        @Override
        protected List<@Nullable String> buildRecord() {
            charactersRead += characters + cells.size();
            return cells;
        }
    }
}
