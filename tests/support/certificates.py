"""A certificate for this machine, as an operator would bring one."""

import ssl
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


@dataclass(frozen=True)
class Pair:
    certificate: Path
    key: Path

    @property
    def variables(self) -> dict[str, str]:
        return {"ENGAGE_TLS_CERTIFICATE": str(self.certificate), "ENGAGE_TLS_KEY": str(self.key)}

    def trust(self) -> ssl.SSLContext:
        """For a client that believes this certificate and no other."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_verify_locations(self.certificate)
        return context


def issue(folder: Path) -> Pair:
    """Self-signed, for 127.0.0.1 and localhost, and readable by a container's user."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=Engage Hub test")
    hosts = [x509.IPAddress(ip_address("127.0.0.1")), x509.DNSName("localhost")]
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, pair = serialization.Encoding.PEM, Pair(folder / "certificate.pem", folder / "key.pem")
    folder.mkdir(exist_ok=True)
    pair.certificate.write_bytes(certificate.public_bytes(pem))
    pair.key.write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    for file in (pair.certificate, pair.key):
        file.chmod(0o644)
    return pair
