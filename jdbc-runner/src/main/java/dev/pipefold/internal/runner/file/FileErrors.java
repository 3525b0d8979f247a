package dev.pipefold.internal.runner.file;

import dev.pipefold.internal.planner.endpoint.DataFile;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts file system failures into words. The JDK's messages are often just a path. */
public final class FileErrors {
    private FileErrors() {}

    public static IOException cannot(String verb, DataFile file, IOException failure) {
        String reason = failure instanceof CharacterCodingException
                ? "a value has a character that " + file.encoding() + " lacks"
                : reason(failure);
        return new IOException("cannot " + verb + " " + file.path() + ": " + reason, failure);
    }

    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? failure.toString() : reason;
    }
}
