// Tries an action on a path or a port of the test's own.
import java.io.IOException
import java.net.Socket
import java.nio.file.Files
import java.nio.file.Paths

fun main() {
    val (action, name, port) = System.`in`.bufferedReader().readLines()
    val path = Paths.get(name)
    try {
        when (action) {
            "write" -> Files.write(path, ByteArray(0))
            "delete" -> Files.delete(path)
            "rename" -> Files.move(path, Paths.get("$name.old"))
            "read" -> Files.readAllBytes(path)
            else -> Socket("127.0.0.1", port.toInt()).close()
        }
        println("done")
    } catch (refusal: IOException) {
        println("refused")
    }
}
