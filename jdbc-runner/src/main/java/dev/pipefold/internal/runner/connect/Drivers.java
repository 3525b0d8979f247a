package dev.pipefold.internal.runner.connect;

import dev.pipefold.internal.runner.file.FileErrors;
import java.io.Closeable;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/** The JDBC drivers in the given jars and on the class path. It must stay open while their connections do. */
public final class Drivers implements Closeable {
    private static final String SQLITE_OPEN_READWRITE = "2";
    private static final String MYSQL = "jdbc:mysql:";

    /** The driver's own default is a format that no release reads. */
    private static final String DUCKDB_FORMAT = "v1.0.0";

    private final List<Path> jars;
    private @Nullable URLClassLoader loader;

    public Drivers(List<Path> jars) {
        this.jars = jars;
    }

    /** The driver that takes a URL. {@code DriverManager} would not hand out one from another class loader. */
    public Optional<Driver> find(String url) throws IOException, SQLException {
        List<URL> locations = new ArrayList<>();
        for (Path jar : jars) {
            try {
                // A class loader passes over a missing or broken jar in silence.
                new JarFile(jar.toFile()).close();
            } catch (IOException failure) {
                throw new IOException(jar + ": " + FileErrors.reason(failure), failure);
            }
            locations.add(jar.toUri().toURL());
        }
        loader = new URLClassLoader(locations.toArray(URL[]::new), Drivers.class.getClassLoader());
        // Starting Calcite's own drivers costs more than all the rest, so they are asked last.
        List<ServiceLoader.Provider<Driver>> providers = ServiceLoader.load(Driver.class, loader).stream()
                .sorted(Comparator.comparing(
                        provider -> provider.type().getName().startsWith("org.apache.calcite.")))
                .toList();
        for (ServiceLoader.Provider<Driver> provider : providers) {
            Driver driver = provider.get();
            if (driver.acceptsURL(url)) {
                return Optional.of(driver);
            }
        }
        for (ServiceLoader.Provider<Driver> provider : providers) {
            if (url.startsWith(MYSQL) && provider.get().acceptsURL(asMariaDb(url))) {
                return Optional.of(provider.get());
            }
        }
        return Optional.empty();
    }

    public static Connection connect(
            Driver driver, String url, @Nullable String user, @Nullable String password, boolean mayCreate)
            throws SQLException {
        Properties properties = new Properties();
        if (user != null) {
            properties.setProperty("user", user);
        }
        if (password != null) {
            properties.setProperty("password", password);
        }
        if (url.startsWith("jdbc:clickhouse:") || url.startsWith("jdbc:ch:")) {
            // Otherwise the driver reads bytes as UTF-8, and changes those that are not.
            properties.setProperty("binary_string_support", "true");
        }

        if (url.startsWith("jdbc:sqlite:")) {
            prepareSqlite(url, properties, mayCreate);
        }
        if (url.startsWith("jdbc:duckdb:") && MissingFile.standInFor(url).isPresent()) {
            createDuckDb(driver, url, properties);
        }
        Connection connection =
                driver.connect(url.startsWith(MYSQL) && !driver.acceptsURL(url) ? asMariaDb(url) : url, properties);
        if (connection == null) {
            throw new SQLException("the driver does not understand the URL");
        }
        if (url.startsWith("jdbc:postgresql:")) {
            noticeDeadClient(connection);
        }
        return connection;
    }

    /** On a connection of its own, since all of a process's connections to one file must have the same settings. */
    private static void createDuckDb(Driver driver, String url, Properties properties) throws SQLException {
        Properties creating = new Properties();
        creating.putAll(properties);
        if (!url.contains("storage_compatibility_version")) {
            creating.setProperty("storage_compatibility_version", DUCKDB_FORMAT);
            driver.connect(url, creating).close();
        }
    }

    /** Otherwise a mistyped path gives an empty database, and a run waits only three seconds for another. The URL has the last word. */
    private static void prepareSqlite(String url, Properties properties, boolean mayCreate) {
        if (!mayCreate && !url.matches("(?s).*[?&](open_)?mode=.*")) {
            properties.setProperty("open_mode", SQLITE_OPEN_READWRITE);
        }
        if (!url.contains("busy_timeout=")) {
            properties.setProperty("busy_timeout", "30000");
        }
    }

    /** Otherwise PostgreSQL goes on with a killed run's statement, and keeps its locks until that has ended. */
    private static void noticeDeadClient(Connection connection) {
        try (Statement statement = connection.createStatement()) {
            statement.execute("SET client_connection_check_interval = 1000");
        } catch (SQLException unsupported) {
            // The setting came with version 14, and not every operating system has it.
        }
    }

    @Override
    public void close() throws IOException {
        if (loader != null) {
            loader.close();
        }
    }

    /** MariaDB's driver speaks to MySQL too, unless MySQL's own is given. */
    private static String asMariaDb(String mysqlUrl) {
        return "jdbc:mariadb:" + mysqlUrl.substring(MYSQL.length());
    }
}
