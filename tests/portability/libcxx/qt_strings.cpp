// Debian's Qt has these for libstdc++'s strings alone. libcxx.sh links them in.
#include <QByteArray>

std::string QByteArray::toStdString() const { return {constData(), static_cast<std::size_t>(size())}; }

QByteArray QByteArray::fromStdString(const std::string& text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}
