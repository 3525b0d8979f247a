package dev.pipefold.internal.planner.config.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Parses JSON. Each method is empty if the text is not JSON, which is reported. */
public final class JsonDocument {
    private static final JsonFactory FACTORY = new JsonFactory();

    /** The parts of Jackson's messages that speak of Jackson. */
    private static final Pattern JARGON = Pattern.compile(
            " \\((start marker|for \\w+ starting) at .*| \\(code \\d+[^)]*\\)|: enable `.*| \\(not recognized as one.*",
            Pattern.DOTALL);

    private final List<String> lines;
    private final Positions positions;
    private final Problems problems;
    private final Extent extent = new Extent();

    /** Where the last span began, since counting a long line's code points anew for each would take quadratic time. */
    private int lastLine;

    private int lastChars;
    private int lastColumn;

    private JsonDocument(List<String> lines, Positions positions, Problems problems) {
        this.lines = lines;
        this.positions = positions;
        this.problems = problems;
    }

    public static Optional<Value> parse(String text, String file, Problems problems) {
        List<String> lines = text.lines().toList();
        return new JsonDocument(lines, Positions.in(file, lines), problems).parse(text);
    }

    /** Parses JSON that stands inside a string. Every value has that string's position. */
    public static Optional<Value> parseEmbedded(Text text, Problems problems) {
        return new JsonDocument(List.of(), (line, column, length) -> text.span(), problems).parse(text.value());
    }

    private Optional<Value> parse(String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            if (parser.nextToken() == null) {
                throw new JsonParseException(parser, "there is no value");
            }
            Value value = value(parser);
            if (parser.nextToken() != null) {
                throw new JsonParseException(
                        parser, "more text follows the first value", parser.currentTokenLocation());
            }
            return Optional.of(value);
        } catch (Extent.TooLargeException past) {
            past.report(problems);
            return Optional.empty();
        } catch (JsonProcessingException invalid) {
            Span span = invalid.getLocation() == null ? positions.at(0, 0, 1) : span(invalid.getLocation(), 1);
            problems.error(
                    span,
                    "this is not valid JSON: "
                            + JARGON.matcher(invalid.getOriginalMessage()).replaceAll(""));
            return Optional.empty();
        } catch (IOException impossibleForAString) {
            throw new UncheckedIOException(impossibleForAString);
        }
    }

    private Value value(JsonParser parser) throws IOException {
        Text token = token(parser);
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                extent.open(token::span);
                Entries entries = new Entries(problems);
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    Text key = token(parser);
                    parser.nextToken();
                    entries.add(key, value(parser));
                }
                extent.close();
                yield entries.toMapping(token.span());
            }
            case START_ARRAY -> {
                extent.open(token::span);
                List<Value> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(parser));
                }
                extent.close();
                yield new Value.Sequence(items, token.span());
            }
            case VALUE_NULL -> new Value.Scalar(token, Value.Scalar.Kind.JSON_NULL);
            default -> new Value.Scalar(token);
        };
    }

    private Text token(JsonParser parser) throws IOException {
        JsonLocation start = parser.currentTokenLocation();
        String text = parser.getText();
        int length = switch (parser.currentToken()) {
            case VALUE_STRING ->
                (int) (parser.currentLocation().getCharOffset() - start.getCharOffset())
                        - (text.length() - text.codePointCount(0, text.length()));
            case FIELD_NAME -> text.codePointCount(0, text.length()) + "\"\"".length();
            default -> text.length();
        };
        Span span = span(start, length);
        extent.value(text, () -> span);
        return new Text(text, span);
    }

    private Span span(JsonLocation location, int length) {
        int line = Math.max(0, location.getLineNr() - 1);
        String text = line < lines.size() ? lines.get(line) : "";
        int chars = Math.min(Math.max(0, location.getColumnNr() - 1), text.length());
        boolean further = line == lastLine && chars >= lastChars;
        lastColumn = further ? lastColumn + text.codePointCount(lastChars, chars) : text.codePointCount(0, chars);
        lastLine = line;
        lastChars = chars;
        return positions.at(line, lastColumn, length);
    }
}
