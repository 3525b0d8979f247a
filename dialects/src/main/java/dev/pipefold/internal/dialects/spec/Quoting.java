package dev.pipefold.internal.dialects.spec;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** The ways of quoting names and text that several engines share. */
public final class Quoting {
    /** NUL and halves of surrogate pairs, which no engine's client can send in a name. */
    public static final Pattern UNSENDABLE = Pattern.compile("[\\x00\\p{Cs}]");

    private Quoting() {}

    public static String doubleQuoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    public static String singleQuoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    /** Whether a character would break the line, or could not be seen in a script. All such are in the BMP. */
    public static boolean isUnprintable(int character) {
        return Character.isISOControl(character)
                || character == 0x180E
                || (character != ' ' && Character.isSpaceChar(character));
    }

    public static boolean isPrintable(String text) {
        return text.chars().noneMatch(Quoting::isUnprintable);
    }

    /** A quoted literal with backslashes doubled, and each unprintable character as {@code prefix} and four hex digits. */
    public static String backslashEscaped(String text, String prefix) {
        StringBuilder escaped = new StringBuilder();
        for (char character : text.replace("\\", "\\\\").toCharArray()) {
            if (isUnprintable(character)) {
                escaped.append(prefix).append(HexFormat.of().withUpperCase().toHexDigits(character));
            } else {
                escaped.append(character);
            }
        }
        return singleQuoted(escaped.toString());
    }

    public static String backticked(String name) {
        return '`' + name.replace("`", "``") + '`';
    }
}
