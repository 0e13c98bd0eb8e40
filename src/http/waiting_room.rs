//! A bound on what strangers have under way, such as requests, or sockets that have not signed in.
//!
//! When it is full, whoever has waited longest makes way. Refusing the newcomer instead would let
//! one idle stranger keep everybody out, whereas an honest visitor is through in a moment.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::Address;

/// Many players can share an address, as they do behind Discord's proxy.
const MOST_FROM_ONE_ADDRESS: usize = 256;
const MOST_IN_ALL: usize = 2048;

#[derive(Clone, Default)]
pub struct WaitingRoom(Arc<Mutex<Queue>>);

/// Each who enters takes the next number.
#[derive(Default)]
struct Queue {
    last_number: u64,
    waiting: BTreeMap<u64, Waiter>,
    by_address: HashMap<Address, BTreeSet<u64>>,
}

struct Waiter {
    address: Option<Address>,
    /// Dropping this tells the waiter that they must go.
    _notice: oneshot::Sender<()>,
}

/// One place in the room, which is given up when this is dropped.
pub struct WaitingSlot {
    room: WaitingRoom,
    number: u64,
    notice: oneshot::Receiver<()>,
}

impl WaitingRoom {
    /// Those who have no address count only toward the bound on all.
    pub fn enter(&self, address: Option<Address>) -> WaitingSlot {
        let mut queue = self.0.lock();
        if let Some(number) = queue.who_makes_way_for(address) {
            queue.remove(number);
        }

        let (sender, notice) = oneshot::channel();
        queue.last_number += 1;
        let number = queue.last_number;

        queue.waiting.insert(
            number,
            Waiter {
                address,
                _notice: sender,
            },
        );
        if let Some(address) = address {
            queue.by_address.entry(address).or_default().insert(number);
        }

        WaitingSlot {
            room: self.clone(),
            number,
            notice,
        }
    }
}

impl Queue {
    fn who_makes_way_for(&self, newcomer: Option<Address>) -> Option<u64> {
        let own = newcomer.and_then(|address| self.by_address.get(&address));

        match own {
            Some(own) if own.len() >= MOST_FROM_ONE_ADDRESS => own.first().copied(),
            _ if self.waiting.len() >= MOST_IN_ALL => self.waiting.keys().next().copied(),
            _ => None,
        }
    }

    fn remove(&mut self, number: u64) {
        let Some(address) = self
            .waiting
            .remove(&number)
            .and_then(|waiter| waiter.address)
        else {
            return;
        };

        let own = self.by_address.entry(address).or_default();
        own.remove(&number);
        if own.is_empty() {
            self.by_address.remove(&address);
        }
    }
}

impl WaitingSlot {
    /// Waits for `work`, or returns `None` as soon as this place is needed for a newcomer.
    pub async fn wait_for<T>(&mut self, work: impl Future<Output = T>) -> Option<T> {
        if self.notice.is_terminated() {
            return None;
        }

        tokio::select! {
            biased;
            _ = &mut self.notice => None,
            outcome = work => Some(outcome),
        }
    }
}

impl Drop for WaitingSlot {
    fn drop(&mut self) {
        self.room.0.lock().remove(self.number);
    }
}

#[cfg(test)]
mod tests {
    use std::future::ready;

    use super::*;

    async fn is_kept(place: &mut WaitingSlot) -> bool {
        place.wait_for(ready(())).await.is_some()
    }

    #[tokio::test]
    async fn a_crowd_from_one_address_pushes_out_only_its_own() {
        let [player, stranger] = ["203.0.113.1", "203.0.113.2"]
            .map(|text| Address::of_connection(text.parse().unwrap()));
        let room = WaitingRoom::default();

        let mut players = room.enter(player);
        let mut crowd: Vec<_> = (0..2 * MOST_IN_ALL).map(|_| room.enter(stranger)).collect();

        assert!(is_kept(&mut players).await);
        assert!(!is_kept(&mut crowd[0]).await);
        assert!(is_kept(crowd.last_mut().unwrap()).await);
    }

    #[tokio::test]
    async fn a_full_room_lets_a_newcomer_in_and_an_empty_one_remembers_nobody() {
        let room = WaitingRoom::default();
        let mut crowd: Vec<_> = (0..MOST_IN_ALL).map(|_| room.enter(None)).collect();

        let mut newcomer = room.enter(Address::of_connection("203.0.113.1".parse().unwrap()));

        assert!(is_kept(&mut newcomer).await);
        assert!(!is_kept(&mut crowd[0]).await);
        assert!(is_kept(&mut crowd[1]).await);

        drop((crowd, newcomer));
        let queue = room.0.lock();
        assert!(queue.waiting.is_empty() && queue.by_address.is_empty());
    }
}
