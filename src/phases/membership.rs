//! Grows, shrinks and mends etcd without losing its quorum.

use super::Run;
use super::etcd::{connect, workload};
use crate::checks::cause::Cause;
use crate::checks::diagnosis::diagnose;
use crate::checks::pods;
use crate::component::Component;
use crate::error::{Error, Result};
use crate::etcd::Peer;
use crate::spec::{EtcdMember, Spec};

/// Makes etcd's members those of the placement, one change at a time.
pub async fn settle(run: &mut Run<'_>) -> Result {
    let members = &run.plan.spec.placement.members;
    if members.len() < 2 {
        return Ok(());
    }
    if members.iter().all(|member| member.id.is_none()) {
        note_founders(run).await?;
    }
    let wanted = usize::from(run.plan.spec.settings.replicas(Component::Etcd));
    while run.plan.spec.placement.members.len() > wanted {
        expel(run, run.plan.spec.placement.members.len() - 1).await?;
        run.revise(|placement| drop(placement.members.pop()))
            .await?;
    }
    // etcd takes no new member while any other is dead or half joined.
    let peers = listed(run).await?;
    let mut vacant = Vec::new();
    for index in 0..wanted {
        if has_no_data(run, &peers, index).await? {
            expel(run, index).await?;
            run.revise(|placement| placement.members[index].id = None)
                .await?;
            vacant.push(index);
        }
    }
    for index in (0..wanted).filter(|index| !vacant.contains(index)) {
        let is_learner = at(run, &peers, index).is_some_and(|peer| peer.is_learner);
        if is_learner || run.plan.spec.placement.members[index].is_learner {
            promote(run, index).await?;
        }
    }
    for index in vacant {
        join(run, index).await?;
        promote(run, index).await?;
    }
    Ok(())
}

/// Whether the placement has as many members as are wanted, each with its vote.
pub fn is_settled(spec: &Spec) -> bool {
    let members = &spec.placement.members;
    let votes = |member: &EtcdMember| member.id.is_some() && !member.is_learner;
    members.len() < 2
        || members.len() == usize::from(spec.settings.replicas(Component::Etcd))
            && members.iter().all(votes)
}

async fn note_founders(run: &mut Run<'_>) -> Result {
    let founders = run.plan.spec.placement.joined_members();
    let workloads = Vec::from_iter(founders.iter().map(|index| workload(run, *index)));
    run.rolled_out(&workloads).await?;
    let peers = listed(run).await?;
    let id = |index| (index, at(run, &peers, index).map(|peer| peer.id.clone()));
    let ids = Vec::from_iter(founders.into_iter().map(id));
    run.revise(|placement| {
        placement.has_data = true;
        ids.into_iter()
            .for_each(|(index, id)| placement.members[index].id = id);
    })
    .await
}

/// Waits until a member is either ready or known to be beyond help.
async fn has_no_data(run: &Run<'_>, peers: &[Peer], index: usize) -> Result<bool> {
    let member = workload(run, index);
    let id = &run.plan.spec.placement.members[index].id;
    match peers.iter().find(|peer| Some(&peer.id) == id.as_ref()) {
        None => return Ok(true),
        Some(peer) if peer.is_learner => return Ok(false),
        Some(_) => {}
    }
    run.until(async || {
        let Err(behind) = pods::rollout(&run.watch.cache(), member) else {
            return Ok(false);
        };
        let crashed = run
            .watch
            .cache()
            .pods_of(member)
            .find_map(|pod| Some((pod.clone(), diagnose(pod)?)));
        let Some((pod, diagnosis)) = crashed else {
            return Err(behind);
        };
        let fault = diagnosis.explain(&run.writer.host, &pod).await;
        match fault.cause {
            Cause::LostItsDisk => Ok(true),
            _ => Err(fault.error),
        }
    })
    .await
}

/// Takes whatever member has this index out of the cluster, and stops its pod.
async fn expel(run: &Run<'_>, index: usize) -> Result {
    let etcd = connect(run).await?;
    run.until(async || match at(run, &etcd.members().await?, index) {
        Some(peer) => etcd.remove(run.writer.permit(), &peer.id).await,
        None => Ok(()),
    })
    .await?;
    if let Some(live) = run.live(&workload(run, index).id()) {
        run.writer.ui.note(format!(
            "  etcd member {} has left the cluster",
            live.name()
        ));
        run.delete(&live).await?;
    }
    Ok(())
}

/// Adds a member as a learner, and starts it. A learner has no vote, so one that never starts costs nothing.
async fn join(run: &mut Run<'_>, index: usize) -> Result {
    let etcd = connect(run).await?;
    let peer_url = run.plan.spec.etcd_peer_url(index);
    let id = run.until(async || {
        if at(run, &etcd.members().await?, index).is_none() {
            etcd.add_learner(run.writer.permit(), &peer_url).await?;
        }
        at(run, &etcd.members().await?, index)
            .map(|peer| peer.id.clone())
            .ok_or_else(|| Error::failed("is not listed").about(&peer_url))
    });
    let id = id.await?;
    run.revise(|placement| {
        let fresh = EtcdMember::new(placement.members[index].node.take());
        placement.members[index] = EtcdMember {
            id: Some(id),
            is_learner: true,
            ..fresh
        };
    })
    .await?;
    run.apply([workload(run, index)]).await
}

async fn promote(run: &mut Run<'_>, index: usize) -> Result {
    let etcd = connect(run).await?;
    run.until(async || {
        match at(run, &etcd.members().await?, index).filter(|peer| peer.is_learner) {
            Some(learner) => etcd.promote(run.writer.permit(), &learner.id).await,
            None => Ok(()),
        }
    })
    .await?;
    run.revise(|placement| placement.members[index].is_learner = false)
        .await?;
    run.rolled_out(&[workload(run, index)]).await
}

async fn listed(run: &Run<'_>) -> Result<Vec<Peer>> {
    let etcd = connect(run).await?;
    run.until(async || etcd.members().await).await
}

fn at<'a>(run: &Run<'_>, peers: &'a [Peer], index: usize) -> Option<&'a Peer> {
    let url = run.plan.spec.etcd_peer_url(index);
    peers.iter().find(|peer| peer.peer_urls.contains(&url))
}
