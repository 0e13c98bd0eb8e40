//! Telling one visitor from another, also behind a reverse proxy.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;

/// Where a request comes from. Limits on strangers are counted by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl Address {
    /// The other end of a connection, unless that may be the host's proxy, which carries everyone.
    pub(super) fn of_connection(peer: IpAddr) -> Option<Self> {
        (!is_local(peer)).then(|| Self::new(peer))
    }

    /// Only a proxy on the host's own network is believed about whom it is passing on.
    pub(super) fn of_request(peer: IpAddr, headers: &HeaderMap) -> Self {
        let forwarded = forwarded_for(headers).filter(|_| is_local(peer));

        Self::new(forwarded.unwrap_or(peer))
    }

    /// One subscriber to IPv6 can have all the addresses that share their first 48 bits.
    fn new(address: IpAddr) -> Self {
        match address.to_canonical() {
            IpAddr::V6(full) => Self(Ipv6Addr::from_bits(full.to_bits() >> 80 << 80).into()),
            short => Self(short),
        }
    }
}

/// The proxy adds the address that it saw to the end. Those before it are the visitor's own claims.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last_line = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last_entry = last_line.to_str().ok()?.rsplit(',').next()?;

    last_entry.trim().parse().ok()
}

fn is_local(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(peer: &str, forwarded: &str) -> Address {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", forwarded.parse().unwrap());

        Address::of_request(peer.parse().unwrap(), &headers)
    }

    #[test]
    fn a_local_proxy_is_believed_about_the_last_hop_only() {
        let direct = address("203.0.113.7", "");

        for proxy in ["127.0.0.1", "172.17.0.1", "::1", "::ffff:10.0.0.2"] {
            assert_eq!(
                address(proxy, "198.51.100.1, 203.0.113.7"),
                direct,
                "{proxy}"
            );
        }
    }

    #[test]
    fn a_visitor_is_not_believed_about_their_own_address() {
        assert_eq!(
            address("203.0.113.7", "198.51.100.1"),
            address("203.0.113.7", "")
        );
    }

    #[test]
    fn one_ipv6_network_is_one_visitor() {
        let home = address("2001:db8:0:1::1", "");

        assert_eq!(address("2001:db8:0:2:ffff::2", ""), home);
        assert_ne!(address("2001:db8:1:1::1", ""), home);
    }
}
